package java.lang.invoke;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Only handles of variables. */
public class MethodHandlesRewrite {
    public static MethodHandles$LookupRewrite lookup() {
        return new MethodHandles$LookupRewrite();
    }

    public static MethodHandles$LookupRewrite privateLookupIn(Class<?> type, MethodHandles$LookupRewrite caller) {
        return caller;
    }

    public static VarHandleRewrite arrayElementVarHandle(Class<?> arrayType) {
        return new VarHandleRewrite(arrayType.getComponentType(), 2) {
            protected Object read(Object[] at) {
                return Array.get(at[0], checkIndex(at));
            }

            protected void write(Object[] at, Object value) {
                Array.set(at[0], checkIndex(at), value);
            }
        };
    }

    private static int checkIndex(Object[] at) {
        int index = (Integer) at[1];
        int length = Array.getLength(at[0]);
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
        }
        return index;
    }

    public static VarHandleRewrite byteArrayViewVarHandle(Class<?> arrayType, ByteOrder order) {
        return new ByteView(arrayType.getComponentType(), order);
    }

    private static final class ByteView extends VarHandleRewrite {
        private final ByteOrder order;

        ByteView(Class<?> type, ByteOrder order) {
            super(type, 2);
            this.order = order;
        }

        protected Object read(Object[] at) {
            ByteBuffer bytes = ByteBuffer.wrap((byte[]) at[0]).order(order);
            int index = (Integer) at[1];
            return switch (varType().getName()) {
                case "char" -> (Object) bytes.getChar(index);
                case "short" -> (Object) bytes.getShort(index);
                case "int" -> (Object) bytes.getInt(index);
                case "long" -> (Object) bytes.getLong(index);
                case "float" -> (Object) bytes.getFloat(index);
                default -> (Object) bytes.getDouble(index);
            };
        }

        protected void write(Object[] at, Object value) {
            ByteBuffer bytes = ByteBuffer.wrap((byte[]) at[0]).order(order);
            int index = (Integer) at[1];
            switch (varType().getName()) {
                case "char" -> bytes.putChar(index, (Character) value);
                case "short" -> bytes.putShort(index, (Short) value);
                case "int" -> bytes.putInt(index, (Integer) value);
                case "long" -> bytes.putLong(index, (Long) value);
                case "float" -> bytes.putFloat(index, (Float) value);
                default -> bytes.putDouble(index, (Double) value);
            }
        }
    }
}
