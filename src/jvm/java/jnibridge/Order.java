package jnibridge;

import java.math.BigDecimal;

/** The order behind PHP's comparisons. */
final class Order {
    /** src/bridge/comparisons.c has the same number. */
    private static final int UNRELATED = 2;

    private Order() {
    }

    /** The sign of compareTo(), or UNRELATED if that does not take the other's class. */
    @SuppressWarnings("unchecked")
    static int of(Object left, Object right) {
        try {
            return Integer.signum(((Comparable<Object>) left).compareTo(right));
        } catch (ClassCastException unrelated) {
            return UNRELATED;
        }
    }

    /** Compares two of PHP's numeric strings exactly. */
    static int ofDigits(String left, String right) {
        return new BigDecimal(left.trim()).compareTo(new BigDecimal(right.trim()));
    }
}
