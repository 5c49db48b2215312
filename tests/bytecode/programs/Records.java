import java.lang.reflect.RecordComponent;
import java.util.*;

public class Records extends Show {
    record Empty() {}
    record Point(int x, int y) implements Comparable<Point> {
        static final Point ORIGIN = new Point();
        Point { if (x < 0) throw new IllegalArgumentException("x is " + x); }
        Point() { this(0, 0); }
        public int compareTo(Point other) { return Integer.compare(x, other.x); }
    }
    record All(boolean z, byte b, short s, char c, int i, long j, float f, double d, String text) {}
    record Pair<A, B>(A first, B second) {}
    record Real(double wide, float narrow) {}
    record Masked(String secret) { public String secret() { return "***"; } }
    record Failing(int unused) {
        @Override public String toString() { throw new IllegalStateException("toString"); }
        @Override public int hashCode() { throw new IllegalStateException("hashCode"); }
    }

    enum Operation {
        PLUS("+") { int apply(int a, int b) { return a + b; } },
        TIMES("*") { int apply(int a, int b) { return a * b; } };

        final String sign;
        Operation(String sign) { this.sign = sign; }
        abstract int apply(int a, int b);
    }

    public static void main(String[] arguments) {
        record Local(long value) {}
        Object[] records = {
            new Empty(), Point.ORIGIN, new Point(1, -2), new Local(Long.MIN_VALUE), new Masked("open"),
            new All(true, (byte) -1, (short) -2, '\u4e16', 4, 5L << 33, 0.5f, -1.25, "\u00e9"),
            new All(false, (byte) 0, (short) 0, '\0', 0, 0, 0, 0, null),
            new Pair<>(null, List.of(1)), new Pair<>(new Point(1, 2), new Pair<>("a", 'b')),
        };
        for (Object each : records) {
            show("record", each, each.hashCode(), each.equals(each), each.equals(null), each.equals(records[1]));
        }
        double[] reals = {0.0, -0.0, Double.NaN};
        for (double a : reals) {
            for (double b : reals) {
                show("reals", new Real(a, 0).equals(new Real(b, 0)),
                    new Real(0, (float) a).equals(new Real(0, (float) b)));
            }
        }
        show("by equals", new Pair<>("a", 1000).equals(new Pair<>(new String("a"), 1000)));
        show("arrays by identity", new Pair<>(new int[0], 1).equals(new Pair<>(new int[0], 1)));
        message("checked", () -> new Point(-1, 0));
        message("a component throws", () -> new Pair<>(1, new Failing(0)).toString());
        message("a component throws", () -> new Pair<>(1, new Failing(0)).hashCode());
        show("keys", new HashSet<>(List.of(new Point(1, 2), new Point(1, 2), new Point(2, 1))));
        show("class", Point.class.isRecord(), Record.class.isRecord(), Point.class.getSuperclass());
        for (RecordComponent component : Point.class.getRecordComponents()) {
            show("component", component.getName(), component.getType());
        }
        for (Operation each : Operation.values()) {
            String word = switch (each) { case PLUS -> "sum"; case TIMES -> "product"; };
            show(word, each, each.ordinal(), each.sign, each.apply(6, 7), each.getClass(), each.getDeclaringClass());
        }
        show("valueOf", Operation.valueOf("TIMES").compareTo(Operation.PLUS), Operation.values() == Operation.values());
        message("valueOf", () -> Operation.valueOf("MINUS"));
        show("sets and maps", EnumSet.allOf(Operation.class), new EnumMap<>(Map.of(Operation.TIMES, 1)));
    }
}
