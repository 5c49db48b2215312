package java.lang.reflect;

public final class RecordComponentRewrite {
    private final Field field;

    public RecordComponentRewrite(Field field) {
        this.field = field;
    }

    public String getName() {
        return field.getName();
    }

    public Class<?> getType() {
        return field.getType();
    }

    public Class<?> getDeclaringRecord() {
        return field.getDeclaringClass();
    }

    public Method getAccessor() throws NoSuchMethodException {
        return getDeclaringRecord().getDeclaredMethod(getName());
    }

    public String toString() {
        return getType().getTypeName() + " " + getName();
    }
}
