package java.lang.reflect;

import java.util.StringJoiner;
import java.util.StringTokenizer;
import jdk.internal.host.Host;
import jdk.internal.host.Values;

/** builtins/reflection.c has a member's name, class, modifiers and types. */
public abstract class ExecutableRewrite {
    static final int BRIDGE = 0x0040;
    static final int VARARGS = 0x0080;
    static final int SYNTHETIC = 0x1000;

    /** The arguments have their parameters' very types. A constructor makes its own receiver. */
    private native Object run(Object receiver, Object[] arguments) throws Throwable;

    /** Internal names, each followed by a space. */
    native String exceptionNames();

    final Class<?>[] exceptionTypes() throws ClassNotFoundException {
        StringTokenizer names = new StringTokenizer(exceptionNames());
        Class<?>[] types = new Class<?>[names.countTokens()];
        for (int i = 0; i < types.length; i++) {
            types[i] = Class.forName(names.nextToken().replace('/', '.'), false, null);
        }
        return types;
    }

    final Executable self() {
        return Host.cast(this);
    }

    public boolean isVarArgs() {
        return (self().getModifiers() & VARARGS) != 0;
    }

    public boolean isSynthetic() {
        return (self().getModifiers() & SYNTHETIC) != 0;
    }

    final Object call(Object receiver, Object[] given) throws InvocationTargetException {
        Class<?>[] types = self().getParameterTypes();
        Object[] arguments = new Object[types.length];
        if ((given == null ? 0 : given.length) != types.length) {
            throw new IllegalArgumentException("wrong number of arguments");
        }
        for (int i = 0; i < types.length; i++) {
            arguments[i] = Values.convert(types[i], given[i]);
        }
        Host.initialize(self().getDeclaringClass());
        try {
            return run(receiver, arguments);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    final String describe(int modifiers, String name) {
        String start = modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
        StringJoiner text = new StringJoiner(",", start + name + "(", ")");
        for (Class<?> type : self().getParameterTypes()) {
            text.add(type.getTypeName());
        }
        String exceptions = exceptionNames().trim().replace('/', '.').replace(' ', ',');
        return text + (exceptions.isEmpty() ? "" : " throws " + exceptions);
    }
}
