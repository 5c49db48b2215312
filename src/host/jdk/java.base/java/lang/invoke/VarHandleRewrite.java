package java.lang.invoke;

import jdk.internal.host.Values;

/**
 * A variable, found by its coordinates. bytecode/call_sites.c turns each access into a call of access(). Threads take
 * turns only at a loop in a library's code or at a wait, so every access is atomic, and no fence has work to do.
 */
public abstract class VarHandleRewrite {
    private Class<?> valueType;
    private int coordinateCount;

    protected VarHandleRewrite(Class<?> valueType, int coordinateCount) {
        this.valueType = valueType;
        this.coordinateCount = coordinateCount;
    }

    protected abstract Object read(Object[] coordinates);

    protected abstract void write(Object[] coordinates, Object value);

    public Class<?> varType() {
        return valueType;
    }

    public VarHandleRewrite withInvokeExactBehavior() {
        return this;
    }

    /** The operands follow the coordinates. Synchronised, since the conversions have loops. */
    final synchronized Object access(String mode, Object[] arguments) {
        int operandCount = arguments.length - coordinateCount;
        if (operandCount == 0) {
            return read(arguments);
        }
        Object operand = Values.convert(valueType, arguments[arguments.length - 1]);
        if (mode.startsWith("set")) {
            write(arguments, operand);
            return null;
        }
        if (operandCount == 1) {
            Object old = read(arguments);
            write(arguments, mode.startsWith("getAndSet") ? operand : combine(mode, old, operand));
            return old;
        }
        Object expected = Values.convert(valueType, arguments[coordinateCount]);
        Object old = read(arguments);
        boolean matches = valueType.isPrimitive() ? old.equals(expected) : old == expected;
        if (matches) {
            write(arguments, operand);
        }
        return mode.startsWith("compareAndExchange") ? old : matches;
    }

    private Object combine(String mode, Object old, Object operand) {
        if (valueType != int.class && valueType != long.class) {
            throw jdk.internal.host.Host.lacks("VarHandle." + mode + " of a " + valueType);
        }
        long left = ((Number) old).longValue();
        long right = ((Number) operand).longValue();
        long result = left + right;
        if (mode.startsWith("getAndBitwiseOr")) {
            result = left | right;
        } else if (mode.startsWith("getAndBitwiseAnd")) {
            result = left & right;
        } else if (mode.startsWith("getAndBitwiseXor")) {
            result = left ^ right;
        }
        return valueType == int.class ? (Object) (int) result : (Object) result;
    }

    public static void fullFence() {
    }

    public static void acquireFence() {
    }

    public static void releaseFence() {
    }

    public static void loadLoadFence() {
    }

    public static void storeStoreFence() {
    }
}
