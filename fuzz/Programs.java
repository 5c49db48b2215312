import java.util.*;
import java.util.function.*;

/* Seeds for the bytecode target: each top-level class is one, with its nested classes. Runner.php explains the prefix. */

class p0000000Objects {
    interface Shape { int sides(); default String label() { return "sides " + sides(); } }
    static abstract class Base implements Shape, Cloneable { long weight = 3; Object next; int sides(int more) { return more; } }
    static class Square extends Base {
        static int[] made = new int[1];
        public int sides() { return super.sides(4) + made[0]++; }
        Square copy() throws Exception { return (Square) clone(); }
    }

    static String run() throws Exception {
        Base shape = new Square().copy();
        shape.next = shape;
        shape.weight <<= shape.sides();
        return shape.next instanceof Shape other ? other.label() : null;
    }

    static Object[] arrays() {
        double[][] grid = new double[2][3];
        Object[] all = {grid, new byte[] {1}, new char[] {'c'}, new long[1], "text", int[].class};
        for (int i = 0; i < 3; i++) grid[i % 2][i] = i / 2f;
        System.arraycopy(all, 0, all, 1, 2);
        return all.clone();
    }
}

class p0000000Failures {
    static class Failure extends RuntimeException { Failure(Throwable cause) { super("failure", cause); } }
    static class Broken { static int value = 1 / Integer.parseInt("0"); }
    static int count;

    static synchronized int run() {
        try {
            synchronized (p0000000Failures.class) { throw new Failure(null); }
        } catch (Failure | Error thrown) {
            count += thrown.getStackTrace().length;
        } finally {
            count++;
        }
        try { return Broken.value; } catch (LinkageError thrown) { return count; }
    }

    static Throwable made() { return new Failure(new Error()); }
}

class p0000000Sites {
    record Point(int x, double y, String name) {}
    enum Colour { RED, GREEN }

    static boolean records() {
        Point point = new Point(1, 2, Colour.GREEN.name());
        return point.equals(new Point(point.hashCode(), 2, point.toString()));
    }

    static Integer lambdas() {
        long wide = 5;
        Function<String, Integer> length = String::length;
        Supplier<List<String>> lists = ArrayList::new;
        LongUnaryOperator add = value -> value + wide;
        return length.apply("é" + add.applyAsLong(2) + lists.get());
    }
}

class p0000000Library {
    static String text() {
        StringBuilder text = new StringBuilder(new String(new char[] {'a', '€'})).append(1L);
        switch (text.substring(0, 1)) {
            case "a": return new String(text.toString().getBytes()).intern();
            default: return null;
        }
    }

    static long buffers() {
        java.nio.ByteBuffer buffer = java.nio.ByteBuffer.allocateDirect(16).putLong(7).put(new byte[8]);
        return buffer.flip().slice().getLong() + new java.util.concurrent.atomic.AtomicLong().addAndGet(2);
    }

    static Object references() throws Exception {
        Map<Object, Object> map = new HashMap<>();
        map.put(1, new java.lang.ref.WeakReference<>(map));
        return Map.class.getMethod("get", Object.class).invoke(map, 1);
    }
}
