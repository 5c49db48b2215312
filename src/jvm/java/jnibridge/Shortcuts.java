package jnibridge;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;

/** The Java half of shortcut.c, which explains it. It is built for Java 11, and so finds the foreign API by name. */
final class Shortcuts implements Runnable {
    private static final int SLOTS = 4;
    private static final MethodType SHAPE = MethodType.methodType(long.class, Collections.nCopies(SLOTS, long.class));

    /** More calls than it takes for a method handle to stop generating classes. */
    private static final int REHEARSALS = 300;

    private static volatile MethodHandle[] handles = {};
    private static long stub;

    private final Lookup trusted;
    private final Method method;
    private final long record;

    private Shortcuts(Lookup trusted, Method method, long record) {
        this.trusted = trusted;
        this.method = method;
        this.record = record;
    }

    /** A copy of this class that no stack trace shows. */
    static Class<?> hiddenCopy(byte[] bytes) throws ReflectiveOperationException {
        Object options = Array.newInstance(Class.forName(Lookup.class.getName() + "$ClassOption"), 0);
        Method define = Lookup.class.getMethod("defineHiddenClass", byte[].class, boolean.class, options.getClass());
        return ((Lookup) define.invoke(MethodHandles.lookup(), bytes, true, options)).lookupClass();
    }

    static void build(Lookup trusted, Method method, long record) {
        Thread builder = new Thread(null, new Shortcuts(trusted, method, record), "jnibridge shortcut", 0, false);
        builder.setDaemon(true);
        builder.start();
    }

    private static native Object resolve(long reference);

    private static native void fail(Throwable thrown);

    private static native void rehearse(long stub, int index);

    private static native void publish(long record, long stub, int index);

    /** Nothing may escape. The handle is no constant, so the callee is never compiled into this frame. */
    private static long call(int index, long first, long second, long third, long fourth) {
        try {
            return (long) handles[index].invokeExact(first, second, third, fourth);
        } catch (Throwable thrown) {
            fail(thrown);
            return 0;
        }
    }

    @Override
    public void run() {
        try {
            synchronized (Shortcuts.class) {
                if (stub == 0) {
                    stub = rehearsed(createStub());
                }
                publish(record, stub, add(adapt(trusted.unreflect(method).asFixedArity())));
            }
        } catch (Throwable unable) {
            // The method stays with JNI.
        }
    }

    private static int add(MethodHandle handle) {
        MethodHandle[] longer = Arrays.copyOf(handles, handles.length + 1);
        longer[handles.length] = handle;
        handles = longer;
        return longer.length - 1;
    }

    /** What the stub links at its first calls could run out of memory, outside call()'s protection. */
    private static long rehearsed(long fresh) {
        MethodHandle thrower = MethodHandles.throwException(long.class, Error.class).bindTo(new Error());
        int index = add(MethodHandles.dropArguments(thrower, 0, SHAPE.parameterList()));
        for (int i = 0; i < REHEARSALS; i++) {
            rehearse(fresh, index);
        }
        return fresh;
    }

    private static Class<?> foreign(String name) throws ClassNotFoundException {
        return Class.forName("java.lang.foreign." + name);
    }

    private long createStub() throws Throwable {
        Object longLayout = foreign("ValueLayout").getField("JAVA_LONG").get(null);
        Object[] layouts = (Object[]) Array.newInstance(foreign("MemoryLayout"), 1 + SLOTS);
        Arrays.fill(layouts, longLayout);
        layouts[0] = foreign("ValueLayout").getField("JAVA_INT").get(null);
        Object descriptor = foreign("FunctionDescriptor")
            .getMethod("of", foreign("MemoryLayout"), layouts.getClass()).invoke(null, longLayout, layouts);
        Object options = Array.newInstance(foreign("Linker$Option"), 0);

        // Through the trusted lookup this is the JDK's own call, which draws no warning about native access.
        MethodHandle upcallStub = trusted.findVirtual(foreign("Linker"), "upcallStub", MethodType.methodType(
            foreign("MemorySegment"), MethodHandle.class, foreign("FunctionDescriptor"), foreign("Arena"),
            options.getClass()));
        Object segment = upcallStub.asFixedArity().invokeWithArguments(
            foreign("Linker").getMethod("nativeLinker").invoke(null),
            trusted.findStatic(Shortcuts.class, "call", SHAPE.insertParameterTypes(0, int.class)),
            descriptor, foreign("Arena").getMethod("global").invoke(null), options);
        return (Long) foreign("MemorySegment").getMethod("address").invoke(segment);
    }

    /** Makes each parameter, and the result, the 64 bits of a jvalue. */
    private MethodHandle adapt(MethodHandle direct) throws ReflectiveOperationException {
        MethodHandle handle = direct;
        int count = direct.type().parameterCount();
        for (int i = 0; i < count; i++) {
            Class<?> type = direct.type().parameterType(i);
            if (type == float.class) {
                handle = MethodHandles.filterArguments(handle, i, find(Float.class, "intBitsToFloat", type, int.class));
            } else if (type == double.class) {
                handle =
                    MethodHandles.filterArguments(handle, i, find(Double.class, "longBitsToDouble", type, long.class));
            } else if (!type.isPrimitive()) {
                MethodHandle resolve = find(Shortcuts.class, "resolve", Object.class, long.class);
                MethodType typed = resolve.type().changeReturnType(type);
                handle = MethodHandles.filterArguments(handle, i, MethodHandles.explicitCastArguments(resolve, typed));
            }
        }

        Class<?> result = direct.type().returnType();
        if (result == float.class) {
            handle = MethodHandles.filterReturnValue(handle, find(Float.class, "floatToRawIntBits", int.class, result));
        } else if (result == double.class) {
            handle =
                MethodHandles.filterReturnValue(handle, find(Double.class, "doubleToRawLongBits", long.class, result));
        }
        handle = MethodHandles.dropArguments(handle, count, SHAPE.parameterList().subList(count, SLOTS));
        return MethodHandles.explicitCastArguments(handle, SHAPE);
    }

    private MethodHandle find(Class<?> owner, String name, Class<?> result, Class<?> parameter)
        throws ReflectiveOperationException {
        return trusted.findStatic(owner, name, MethodType.methodType(result, parameter));
    }
}
