package java.lang.invoke;

import java.lang.reflect.Field;
import jdk.internal.host.Host;

/** Every hosted member is accessible. */
public final class MethodHandles$LookupRewrite {
    private final Class<?> lookupClass = Host.caller();

    public Class<?> lookupClass() {
        return lookupClass;
    }

    public Class<?> ensureInitialized(Class<?> type) {
        Host.initialize(type);
        return type;
    }

    public VarHandleRewrite findVarHandle(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException {
        return new FieldHandle(find(owner, name, type), 1);
    }

    public VarHandleRewrite findStaticVarHandle(Class<?> owner, String name, Class<?> type)
            throws NoSuchFieldException {
        return new FieldHandle(find(owner, name, type), 0);
    }

    private static Field find(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException {
        for (Class<?> each = owner; each != null; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (field.getName().equals(name) && field.getType() == type) {
                    return field;
                }
            }
        }
        throw new NoSuchFieldException("no such field: " + owner.getName() + "." + name);
    }

    private static final class FieldHandle extends VarHandleRewrite {
        private final Field field;
        private final boolean isStatic;

        FieldHandle(Field field, int coordinateCount) {
            super(field.getType(), coordinateCount);
            this.field = field;
            isStatic = coordinateCount == 0;
        }

        protected Object read(Object[] at) {
            return Host.<java.lang.reflect.FieldRewrite>cast(field).get(isStatic ? null : at[0]);
        }

        protected void write(Object[] at, Object value) {
            try {
                field.set(isStatic ? null : at[0], value);
            } catch (IllegalAccessException isFinal) {
                throw new UnsupportedOperationException(isFinal);
            }
        }
    }
}
