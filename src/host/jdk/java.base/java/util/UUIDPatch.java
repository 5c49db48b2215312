package java.util;

import java.nio.ByteBuffer;
import jdk.internal.host.Host;

/** There is no SecureRandom, so the random bits come from the system. */
public class UUIDPatch {
    private static final long VERSION_BITS = 0xf000L;
    private static final long VERSION_4 = 0x4000L;

    public static UUID randomUUID() {
        ByteBuffer random = ByteBuffer.wrap(Host.randomBytes(16));
        long high = random.getLong() & ~VERSION_BITS | VERSION_4;
        return new UUID(high, random.getLong() >>> 2 | Long.MIN_VALUE);
    }
}
