package jnibridge;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The order behind PHP's comparisons. */
final class Order {
    /** src/bridge/objects/comparisons.c has the same number. */
    private static final int UNRELATED = 2;

    /** A number whose exponent may be too large for a BigDecimal. Its first digit comes just after the point. */
    private static final class Scientific {
        final BigDecimal fraction;
        final BigInteger exponent;

        Scientific(String number) {
            String text = number.trim().replace('E', 'e');
            int mark = text.indexOf('e');
            BigDecimal digits = new BigDecimal(mark < 0 ? text : text.substring(0, mark));
            BigInteger written = mark < 0 ? BigInteger.ZERO : new BigInteger(text.substring(mark + 1));
            int shift = digits.precision() - digits.scale();
            fraction = digits.scaleByPowerOfTen(-shift);
            exponent = written.add(BigInteger.valueOf(shift));
        }
    }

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
        Scientific first = new Scientific(left);
        Scientific second = new Scientific(right);
        int sign = first.fraction.signum();
        if (sign != 0 && sign == second.fraction.signum() && !first.exponent.equals(second.exponent)) {
            return sign * first.exponent.compareTo(second.exponent);
        }
        return first.fraction.compareTo(second.fraction);
    }
}
