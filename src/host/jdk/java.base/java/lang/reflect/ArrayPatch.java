package java.lang.reflect;

import jdk.internal.host.Values;

/** builtins/reflected_values.c has the rest of its native methods. */
public final class ArrayPatch {
    /** The value has the very type of the elements. */
    private static native void write(Object array, int index, Object value);

    private static Object multiNewArray(Class<?> element, int[] lengths) {
        if (lengths.length == 0) {
            throw new IllegalArgumentException("Empty dimensions array.");
        }
        return fill(element, lengths, 0);
    }

    private static Object fill(Class<?> element, int[] lengths, int level) {
        Class<?> component = element;
        for (int i = level + 1; i < lengths.length; i++) {
            component = component.arrayType();
        }
        Object array = Array.newInstance(component, lengths[level]);
        for (int i = 0; component != element && i < lengths[level]; i++) {
            write(array, i, fill(element, lengths, level + 1));
        }
        return array;
    }

    public static void set(Object array, int index, Object value) {
        Array.getLength(array);
        write(array, index, Values.convert(array.getClass().getComponentType(), value));
    }

    public static boolean getBoolean(Object array, int index) {
        return (Boolean) Values.convert(boolean.class, Array.get(array, index));
    }

    public static void setBoolean(Object array, int index, boolean value) {
        set(array, index, value);
    }

    public static byte getByte(Object array, int index) {
        return (Byte) Values.convert(byte.class, Array.get(array, index));
    }

    public static void setByte(Object array, int index, byte value) {
        set(array, index, value);
    }

    public static char getChar(Object array, int index) {
        return (Character) Values.convert(char.class, Array.get(array, index));
    }

    public static void setChar(Object array, int index, char value) {
        set(array, index, value);
    }

    public static short getShort(Object array, int index) {
        return (Short) Values.convert(short.class, Array.get(array, index));
    }

    public static void setShort(Object array, int index, short value) {
        set(array, index, value);
    }

    public static int getInt(Object array, int index) {
        return (Integer) Values.convert(int.class, Array.get(array, index));
    }

    public static void setInt(Object array, int index, int value) {
        set(array, index, value);
    }

    public static long getLong(Object array, int index) {
        return (Long) Values.convert(long.class, Array.get(array, index));
    }

    public static void setLong(Object array, int index, long value) {
        set(array, index, value);
    }

    public static float getFloat(Object array, int index) {
        return (Float) Values.convert(float.class, Array.get(array, index));
    }

    public static void setFloat(Object array, int index, float value) {
        set(array, index, value);
    }

    public static double getDouble(Object array, int index) {
        return (Double) Values.convert(double.class, Array.get(array, index));
    }

    public static void setDouble(Object array, int index, double value) {
        set(array, index, value);
    }
}
