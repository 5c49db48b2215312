package java.lang.reflect;

import jdk.internal.host.Host;
import jdk.internal.host.Values;
import sun.reflect.generics.factory.CoreReflectionFactory;
import sun.reflect.generics.repository.FieldRepository;
import sun.reflect.generics.scope.ClassScope;

/** builtins/reflection.c has a member's name, class, modifiers and type. */
public final class FieldRewrite {
    private static final int ENUM = 0x4000;

    private native Object read(Object holder);

    /** The value has the field's very type. */
    private native void write(Object holder, Object value);

    private native String genericSignature();

    private Field self() {
        return Host.cast(this);
    }

    public void setAccessible(boolean unused) {
    }

    public boolean isEnumConstant() {
        return (self().getModifiers() & ENUM) != 0;
    }

    public boolean isSynthetic() {
        return (self().getModifiers() & ExecutableRewrite.SYNTHETIC) != 0;
    }

    public Type getGenericType() {
        Class<?> owner = self().getDeclaringClass();
        CoreReflectionFactory factory = CoreReflectionFactory.make(owner, ClassScope.make(owner));
        String signature = genericSignature();
        return signature == null ? self().getType() : FieldRepository.make(signature, factory).getGenericType();
    }

    public String toString() {
        int modifiers = self().getModifiers() & Modifier.fieldModifiers();
        return (modifiers == 0 ? "" : Modifier.toString(modifiers) + " ") + self().getType().getTypeName() + " "
                + self().getDeclaringClass().getTypeName() + "." + self().getName();
    }

    private Object check(Object holder) {
        boolean isStatic = Modifier.isStatic(self().getModifiers());
        if (!isStatic && !self().getDeclaringClass().isAssignableFrom(holder.getClass())) {
            throw new IllegalArgumentException(holder.getClass().getName() + " has no field " + this);
        }
        return holder;
    }

    public Object get(Object holder) {
        return read(check(holder));
    }

    public void set(Object holder, Object value) throws IllegalAccessException {
        if (Modifier.isStatic(self().getModifiers()) && Modifier.isFinal(self().getModifiers())) {
            throw new IllegalAccessException("Can not set " + this);
        }
        write(check(holder), Values.convert(self().getType(), value));
    }

    public boolean getBoolean(Object holder) {
        return (Boolean) Values.convert(boolean.class, get(holder));
    }

    public void setBoolean(Object holder, boolean value) throws IllegalAccessException {
        set(holder, value);
    }

    public byte getByte(Object holder) {
        return (Byte) Values.convert(byte.class, get(holder));
    }

    public void setByte(Object holder, byte value) throws IllegalAccessException {
        set(holder, value);
    }

    public char getChar(Object holder) {
        return (Character) Values.convert(char.class, get(holder));
    }

    public void setChar(Object holder, char value) throws IllegalAccessException {
        set(holder, value);
    }

    public short getShort(Object holder) {
        return (Short) Values.convert(short.class, get(holder));
    }

    public void setShort(Object holder, short value) throws IllegalAccessException {
        set(holder, value);
    }

    public int getInt(Object holder) {
        return (Integer) Values.convert(int.class, get(holder));
    }

    public void setInt(Object holder, int value) throws IllegalAccessException {
        set(holder, value);
    }

    public long getLong(Object holder) {
        return (Long) Values.convert(long.class, get(holder));
    }

    public void setLong(Object holder, long value) throws IllegalAccessException {
        set(holder, value);
    }

    public float getFloat(Object holder) {
        return (Float) Values.convert(float.class, get(holder));
    }

    public void setFloat(Object holder, float value) throws IllegalAccessException {
        set(holder, value);
    }

    public double getDouble(Object holder) {
        return (Double) Values.convert(double.class, get(holder));
    }

    public void setDouble(Object holder, double value) throws IllegalAccessException {
        set(holder, value);
    }
}
