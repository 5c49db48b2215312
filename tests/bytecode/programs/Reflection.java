import java.io.Serializable;
import java.lang.reflect.*;
import java.util.*;

public class Reflection extends Show {
    enum Level { LOW, HIGH { } }
    interface Named { default String name() { return "named"; } }
    abstract static class Holder<T extends Comparable<T>> { public T held; public String who() { return "Holder"; } }
    class Inner {}

    public static class Sample extends Holder<String> implements Named, Serializable {
        public static final int CONSTANT = 7;
        static long shared = 1;
        private byte small = 2;
        protected volatile double real;
        public Map<String, ? extends List<int[]>> generic;

        public Sample() {}
        private Sample(int small, String held) { this.small = (byte) small; this.held = held; }
        Sample(boolean unused) { throw new IllegalStateException("constructor"); }
        @Override public String who() { return "Sample"; }
        public static double sum(byte a, long b, float c, char d) { return a + b + c + d; }
        private void fail(String... words) throws java.io.IOException { throw new java.io.IOException(words[0]); }
    }

    /** The order of members is not specified. */
    static List<String> sorted(Object[] members) {
        return Arrays.stream(members).map(String::valueOf).sorted().toList();
    }

    static void classes() throws Exception {
        class Local {}
        Class<?>[] types = {
            int.class, void.class, long[][].class, Sample[].class, Sample.class, Named.class, Inner.class, Local.class,
            new Object() {}.getClass(), Level.class, Map.Entry.class, Object.class,
        };
        for (Class<?> type : types) {
            show(type.getName(), type, type.getSimpleName(), type.getCanonicalName(), type.getTypeName(),
                type.getPackageName());
            show("related", type.getSuperclass(), type.getInterfaces(), type.getComponentType(),
                type.getEnclosingClass());
            show("kind", Modifier.toString(type.getModifiers()), type.isPrimitive(), type.isInterface(), type.isEnum(),
                type.isMemberClass(), type.isAnonymousClass(), Serializable.class.isAssignableFrom(type));
        }
        show("enum", Level.class.getEnumConstants(), Level.HIGH.getClass().isEnum(), Sample.class.getEnumConstants());
        show("by name", Class.forName("[[I"), Class.forName("[LReflection$Sample;"),
            Named.class.isInstance(new Sample()));
        message("no class", () -> Class.forName("no.Such"));
        message("cast", () -> Named.class.cast("text"));
        ParameterizedType parent = (ParameterizedType) Sample.class.getGenericSuperclass();
        show("generic", parent, parent.getActualTypeArguments(), Holder.class.getTypeParameters()[0].getBounds());
        show("generic field", Sample.class.getField("generic").getGenericType());
    }

    static void fields() throws Exception {
        Sample sample = new Sample();
        show("declared fields", sorted(Sample.class.getDeclaredFields()));
        show("public fields", sorted(Sample.class.getFields()));
        Field small = Sample.class.getDeclaredField("small"), real = Sample.class.getDeclaredField("real");
        small.setAccessible(true);
        small.set(sample, (byte) -3);
        real.setInt(sample, 4);
        Sample.class.getDeclaredField("shared").set(null, 'a');
        show("fields", small.get(sample), small.getLong(sample), sample.real, Sample.shared, small.getType());
        show("constant", Sample.class.getField("CONSTANT").get(null));
        refused("narrowing", () -> small.setInt(sample, 1));
        refused("wrong value", () -> Sample.class.getField("held").set(sample, new Object()));
        refused("wrong object", () -> small.get("text"));
        refused("no object", () -> small.get(null));
        message("no field", () -> Sample.class.getField("small"));
    }

    static void methods() throws Exception {
        show("methods", sorted(Sample.class.getDeclaredMethods()));
        show("constructors", sorted(Sample.class.getDeclaredConstructors()));
        Sample sample = Sample.class.getDeclaredConstructor(int.class, String.class).newInstance((short) 5, "held");
        show("made", sample.small, sample.held, Sample.class.getConstructor().newInstance().small);
        Method sum = Sample.class.getMethod("sum", byte.class, long.class, float.class, char.class);
        show("static", sum.invoke(null, (byte) 1, 2, 3L, 'a'), sum.getReturnType(), sum.getParameterCount());
        show("virtual", Holder.class.getMethod("who").invoke(sample), Sample.class.getMethod("name").invoke(sample));
        show("of the JDK", String.class.getMethod("length").invoke("four"),
            List.class.getMethod("size").invoke(List.of()));
        refused("too few", () -> sum.invoke(null));
        refused("wrong type", () -> sum.invoke(null, 1, 2, 3, 4));
        refused("wrong receiver", () -> Holder.class.getMethod("who").invoke("text"));
        message("no method", () -> Sample.class.getMethod("sum", int.class));
        refused("abstract", () -> Holder.class.getDeclaredConstructor().newInstance());
        refused("constructor throws", () -> Sample.class.getDeclaredConstructor(boolean.class).newInstance(true));
        Method fail = Sample.class.getDeclaredMethod("fail", String[].class);
        try {
            fail.invoke(sample, (Object) new String[] {"inside"});
        } catch (InvocationTargetException wrapped) {
            show("wrapped", wrapped.getCause(), fail.isVarArgs(), fail.getExceptionTypes());
        }
    }

    public static void main(String[] arguments) throws Exception {
        classes();
        fields();
        methods();
        Object longs = Array.newInstance(long.class, 2);
        Array.set(longs, 0, 'a');
        Array.setInt(longs, 1, -1);
        show("array", longs, Array.getLength(longs), Array.getDouble(longs, 0), Array.newInstance(String.class, 1, 2));
        refused("narrowing", () -> Array.getInt(longs, 0));
        refused("index", () -> Array.get(longs, 2));
        refused("no array", () -> Array.getLength("text"));
        refused("negative", () -> Array.newInstance(int.class, -1));
    }
}
