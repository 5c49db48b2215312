package jdk.internal.host;

/** The conversions that reflection makes of a boxed value. */
public final class Values {
    /** Each widens to those after it. */
    private static final Class<?>[] NUMBERS =
            {byte.class, short.class, int.class, long.class, float.class, double.class};
    private static final Class<?>[] BOXES =
            {Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class};

    private Values() {
    }

    private static int rank(Class<?>[] types, Class<?> type) {
        int rank = types.length - 1;
        while (rank >= 0 && types[rank] != type) {
            rank--;
        }
        return rank;
    }

    /** The value as a variable of that type holds it: for a primitive, in that very type's box. */
    public static Object convert(Class<?> type, Object value) {
        boolean isExact = type.isPrimitive()
                ? type == boolean.class && value instanceof Boolean || type == char.class && value instanceof Character
                : value == null || type.isInstance(value);
        if (isExact) {
            return value;
        }
        Object number = value instanceof Character letter ? (Object) (int) letter : value;
        int from = number == null ? -1 : rank(BOXES, number.getClass());
        int to = rank(NUMBERS, type);
        if (from < 0 || to < from) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return to == from ? number : widen((Number) number, type);
    }

    private static Object widen(Number number, Class<?> type) {
        if (type == short.class) {
            return number.shortValue();
        }
        if (type == int.class) {
            return number.intValue();
        }
        if (type == long.class) {
            return number.longValue();
        }
        return type == float.class ? (Object) number.floatValue() : (Object) number.doubleValue();
    }
}
