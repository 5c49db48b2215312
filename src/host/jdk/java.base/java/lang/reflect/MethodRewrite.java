package java.lang.reflect;

import jdk.internal.host.Host;
import sun.reflect.generics.factory.CoreReflectionFactory;
import sun.reflect.generics.repository.MethodRepository;
import sun.reflect.generics.scope.MethodScope;

public final class MethodRewrite extends ExecutableRewrite {
    private native String genericSignature();

    /** Null unless the method is generic, or has a generic type. */
    private MethodRepository generics() {
        Method method = Host.cast(this);
        CoreReflectionFactory factory = CoreReflectionFactory.make(method, MethodScope.make(method));
        return genericSignature() == null ? null : MethodRepository.make(genericSignature(), factory);
    }

    public Type getGenericReturnType() {
        return generics() == null ? Host.<Method>cast(this).getReturnType() : generics().getReturnType();
    }

    public Type[] getGenericParameterTypes() {
        return generics() == null ? self().getParameterTypes() : generics().getParameterTypes();
    }

    public TypeVariable<?>[] getTypeParameters() {
        return generics() == null ? new TypeVariable<?>[0] : generics().getTypeParameters();
    }

    public void setAccessible(boolean unused) {
    }

    public boolean isBridge() {
        return (self().getModifiers() & BRIDGE) != 0;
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

    public boolean isDefault() {
        int kind = self().getModifiers() & (Modifier.ABSTRACT | Modifier.PUBLIC | Modifier.STATIC);
        return kind == Modifier.PUBLIC && self().getDeclaringClass().isInterface();
    }

    public Object invoke(Object receiver, Object... arguments) throws InvocationTargetException {
        boolean isStatic = Modifier.isStatic(self().getModifiers());
        if (!isStatic && !self().getDeclaringClass().isAssignableFrom(receiver.getClass())) {
            throw new IllegalArgumentException("object is not an instance of declaring class");
        }
        return call(receiver, arguments);
    }

    public String toString() {
        Method method = Host.cast(this);
        String name = method.getDeclaringClass().getTypeName() + "." + method.getName();
        return describe(
                method.getModifiers() & Modifier.methodModifiers(), method.getReturnType().getTypeName() + " " + name);
    }
}
