import java.io.Serializable;
import java.util.*;
import java.util.function.*;

public class Lambdas extends Show {
    interface Marker { default String mark() { return "marked"; } }
    interface General<T> { T apply(T value); }
    interface Textual { String apply(String value); }
    interface Bridged extends General<String>, Textual {}
    interface Loose { Object get(); }
    interface Tight { String get(); }
    interface Covariant extends Loose, Tight {}
    interface Wide { double apply(byte a, long b, char c, double d, float e, boolean f, short g, String h); }
    interface Greeter { String name(); default Supplier<String> greeting() { return () -> "hello " + name(); } }

    static class Base { String who() { return "Base"; } }
    static class Derived extends Base {
        private int count;
        @Override String who() { return "Derived"; }
        private int next() { return ++count; }
        class Inner { @Override public String toString() { return "inner " + count; } }

        void references() {
            show("super and this", ((Supplier<String>) super::who).get(), ((Supplier<String>) this::who).get());
            IntSupplier next = this::next, twice = () -> next() + next();
            show("private", next.getAsInt(), twice.getAsInt(), ((Supplier<Inner>) Inner::new).get());
        }
    }

    static long widened(long value) { return value * 2; }
    static String described(Object value) { return value.getClass().getSimpleName(); }
    static String joined(String... parts) { return String.join("+", parts); }
    static Runnable stateless() { return () -> {}; }
    static IntSupplier holding(int value) { return () -> value; }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] arguments) {
        byte a = -1; long b = 1L << 40; char c = 'c'; double d = 0.5; float e = 1.5f; boolean f = true; short g = -2;
        show("captures", ((Supplier<String>) () -> "" + a + b + c + d + e + f + g + arguments.length).get());
        Wide wide = (p, q, r, s, t, u, v, w) -> p + q + r + s + t + (u ? v : 0) + w.length() + b + d;
        show("parameters", (long) wide.apply(a, b, c, d, e, f, g, "four"));
        Function<Integer, Function<Long, DoubleUnaryOperator>> curried = x -> y -> z -> x * y + z;
        show("curried", curried.apply(3).apply(4L).applyAsDouble(0.25));
        new Derived().references();
        show("unbound", ((Function<Base, String>) Base::who).apply(new Derived()));
        show("interface", ((ToIntFunction<List<?>>) List::size).applyAsInt(List.of(1, 2)));
        show("static of an interface", ((Function<String, List<String>>) List::of).apply("x"));
        show("Object's", ((Function<Comparable<?>, String>) Comparable::toString).apply(5));
        show("constructor", ((IntFunction<StringBuilder>) StringBuilder::new).apply(99).capacity());
        show("array", (Object) ((IntFunction<long[][]>) long[][]::new).apply(2));
        show("array's clone", ((UnaryOperator<int[]>) int[]::clone).apply(new int[] {4}));
        show("varargs", ((BinaryOperator<String>) Lambdas::joined).apply("a", "b"));
        show("unboxed and widened", ((Function<Integer, Long>) Lambdas::widened).apply(21));
        show("a char widened", ((ToDoubleFunction<Character>) Lambdas::widened).applyAsDouble('a'));
        show("boxed", ((IntFunction<String>) Lambdas::described).apply(1));
        show("boxed", ((DoubleFunction<String>) Lambdas::described).apply(1));
        show("result unboxed", ((LongSupplier) Optional.of(7)::get).getAsLong());
        refused("result dropped", () -> ((LongConsumer) Lambdas::widened).accept(1));
        refused("null unboxed", () -> ((Function<Integer, Long>) Lambdas::widened).apply(null));
        refused("null bound", () -> { Base none = null; Supplier<String> unused = none::who; });
        refused("null unbound", () -> ((Function<Base, String>) Base::who).apply(null));
        refused("wrong argument", () -> ((Function) (Function<String, String>) text -> "reached").apply(1));

        Runnable marked = (Runnable & Serializable & Marker) () -> show("ran");
        marked.run();
        show("markers", marked instanceof Serializable, ((Marker) marked).mark(), stateless() instanceof Serializable);
        Bridged bridged = text -> text + "!";
        show("bridges", ((General<String>) bridged).apply("a"), ((Textual) bridged).apply("b"));
        Covariant covariant = () -> "both";
        show("bridges", ((Loose) covariant).get(), ((Tight) covariant).get());
        show("in a default", ((Greeter) () -> "you").greeting().get());
        show("identity", stateless() == stateless(), holding(1) == holding(1), holding(1).equals(holding(1)));
        Class<?> type = holding(1).getClass();
        show("class", type == holding(2).getClass(), type.isSynthetic(), type.getSuperclass(), type.getInterfaces());
        show("name", type.getName().startsWith("Lambdas$$Lambda"));

        List<String> words = new ArrayList<>(List.of("pear", "fig", "apple", "kiwi"));
        words.sort(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));
        show("comparators", words);
        show("composed", ((Predicate<String>) String::isEmpty).negate().and("x"::equals).test("x"));
        IntUnaryOperator[] factorial = new IntUnaryOperator[1];
        factorial[0] = n -> n == 0 ? 1 : n * factorial[0].applyAsInt(n - 1);
        show("recursive", factorial[0].applyAsInt(12));
    }
}
