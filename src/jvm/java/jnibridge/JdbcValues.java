package jnibridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads the values that src/pdo/values.h describes. */
final class JdbcValues {
    /** Stands for a value that has come by a call of its own. */
    static final Object ATTACHED = new Object();

    private static final byte NULL = 0;
    private static final byte FALSE = 1;
    private static final byte TRUE = 2;
    private static final byte LONG = 3;
    private static final byte DOUBLE = 4;
    private static final byte TEXT = 5;
    private static final byte BYTES = 6;

    private final ByteBuffer input;

    JdbcValues(byte[] bytes) {
        input = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    boolean hasNext() {
        return input.hasRemaining();
    }

    /** A byte that is no value. */
    byte nextMark() {
        return input.get();
    }

    Object next() {
        byte tag = input.get();
        switch (tag) {
            case NULL:
                return null;
            case FALSE:
            case TRUE:
                return tag == TRUE;
            case LONG:
                return input.getLong();
            case DOUBLE:
                return input.getDouble();
            case TEXT:
            case BYTES:
                return nextString(tag == TEXT);
            default:
                return ATTACHED;
        }
    }

    private Object nextString(boolean isText) {
        int length = input.getInt();
        int start = input.position();
        input.position(start + length);
        if (isText) {
            return new String(input.array(), start, length, StandardCharsets.UTF_8);
        }
        return Arrays.copyOfRange(input.array(), start, start + length);
    }
}
