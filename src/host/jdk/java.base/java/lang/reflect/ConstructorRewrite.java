package java.lang.reflect;

public final class ConstructorRewrite extends ExecutableRewrite {
    public void setAccessible(boolean unused) {
    }

    public Class<?>[] getExceptionTypes() throws ClassNotFoundException {
        return exceptionTypes();
    }

    public boolean isVarArgs() {
        return super.isVarArgs();
    }

    public boolean isSynthetic() {
        return super.isSynthetic();
    }

    public Object newInstance(Object... arguments) throws InstantiationException, InvocationTargetException {
        Class<?> type = self().getDeclaringClass();
        if (Enum.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException("Cannot reflectively create enum objects");
        }
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new InstantiationException();
        }
        return call(null, arguments);
    }

    public String toString() {
        return describe(self().getModifiers() & Modifier.constructorModifiers(), self().getName());
    }
}
