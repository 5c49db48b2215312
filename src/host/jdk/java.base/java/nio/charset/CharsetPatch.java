package java.nio.charset;

import java.util.SortedMap;
import jdk.internal.host.Host;

/** There are no charsets but the standard ones, and UTF-8 is the default. */
public class CharsetPatch {
    public static Charset defaultCharset() {
        return sun.nio.cs.UTF_8.INSTANCE;
    }

    public static SortedMap<String, Charset> availableCharsets() {
        throw Host.lacks("a list of the charsets");
    }

    private static Charset lookupViaProviders(String name) {
        return null;
    }

    private static Charset lookupExtendedCharset(String name) {
        return null;
    }
}
