package jnibridge;

import java.util.Collections;
import java.util.Comparator;

/** Natural order, in which numbers of different boxes also compare, exactly. PHP's ints alone make two boxes. */
enum NumberOrder implements Comparator<Object> {
    ASCENDING;

    /** A number to look for in a sorted collection whose own box cannot hold it. */
    static final class Probe implements Comparable<Object> {
        private final Object number;

        Probe(Object number) {
            this.number = number;
        }

        @Override
        public int compareTo(Object entry) {
            return ASCENDING.compare(number, entry instanceof Probe ? ((Probe) entry).number : entry);
        }
    }

    /** This order in place of natural order or its reverse; any other comparator as it is. */
    static Comparator<Object> insteadOf(Comparator<Object> order) {
        if (order == (Object) Comparator.naturalOrder()) {
            return ASCENDING;
        }
        return order == Collections.reverseOrder() ? ASCENDING.reversed() : order;
    }

    static boolean isWhole(Object value) {
        return value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
    }

    static boolean isNumber(Object value) {
        return isWhole(value) || value instanceof Double || value instanceof Float;
    }

    @Override
    @SuppressWarnings("unchecked")
    public int compare(Object left, Object right) {
        if (!isNumber(left) || !isNumber(right) || left.getClass() == right.getClass()) {
            return ((Comparable<Object>) left).compareTo(right);
        }
        Number first = (Number) left;
        Number second = (Number) right;
        if (isWhole(first)) {
            return compareWhole(first.longValue(), second);
        }
        return isWhole(second) ? -compareWhole(second.longValue(), first)
                               : Double.compare(first.doubleValue(), second.doubleValue());
    }

    /** Rounding to a double may make two numbers equal, but never turns them round. */
    private static int compareWhole(long whole, Number other) {
        if (isWhole(other)) {
            return Long.compare(whole, other.longValue());
        }
        int rounded = Double.compare(whole, other.doubleValue());
        if (rounded != 0) {
            return rounded;
        }
        return other.doubleValue() == 0x1p63 ? -1 : Long.compare(whole, other.longValue());
    }
}
