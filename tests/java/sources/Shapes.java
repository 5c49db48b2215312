package sample.shapes;

import static java.lang.annotation.ElementType.*;
import static java.util.Map.Entry;

import java.io.*;
import java.lang.annotation.Target;
import java.util.*;
import java.util.concurrent.Callable;
import sample.values.Constants.*;

/** Each kind of declaration, with { braces } and "quotes in awkward places. */
@SuppressWarnings({"unchecked", ")"})
public abstract sealed class Shapes<T extends Number & Comparable<T>, U> extends AbstractMap<T, List<U[]>>
        implements Serializable permits Shapes.Open, Shapes.Closed {
    int plain, array[], matrix[][] = {{1, 2}, {3}};
    Map<String, List<int[]>> generic = new HashMap<String, List<int[]>>(), second;
    boolean less = plain < 3, more = plain > 2, last;
    Object method = Collections.<String, Integer>emptyMap(), afterMethod;
    Runnable lambda = () -> { int a = 1, b = '}'; }, anonymous = new Runnable() { public void run() {} };
    transient volatile T bounded;
    SimpleEntry<T, U> inherited;
    String record, sealed, permits, module, größe, \u0065scaped;

    static { System.out.println("} // not the end"); /* } */ }
    { String block = """
        } \""" "
        """; }

    Shapes() {}
    protected <V extends CharSequence> Shapes(V text, T... numbers) throws IOException {}

    native T erased(U any, Entry<T, U> entry, List<? super T>[] lists, Callable<Map<T, Map<U, T>>> nested);
    static native <T extends List<T>, E extends T> E shadowed(T list, E element);
    public synchronized native int trailing(int values[], final @Use long @Use [] @Use ... rest)[];
    native void receiver(@Use Shapes<T, U> this, java.util.@Use Date date, Shapes<T, U>.Inner.Deeper deeper, Helper h);
    @SuppressWarnings("strictfp") strictfp double strict() { return 0; };

    static non-sealed abstract class Open extends Shapes<Integer, Object> {}
    abstract static sealed class Closed extends Shapes<Long, Object> {}
    static abstract non-sealed class Last extends Closed {}

    protected class Inner {
        native T outerVariable(Inner self);

        private class Deeper {
            Deeper(List<T> list) {}
            Object use() { return outerVariable(null); }
        }
    }

    @Target({TYPE_USE, PARAMETER})
    @interface Use {
        int LIMIT = 3;

        String[] value() default {"a", ";"};
        Class<?> type() default void.class;
    }

    interface Contract extends Comparable<Contract>, Cloneable {
        long SHARED = 1L << 40;

        void required();
        default void optional() {}
        static void helper() {}
        private void hidden() {}

        class Implied {}
    }

    enum Plain { ONE, @Deprecated TWO, }

    enum Empty {}

    enum Rich implements Runnable {
        FIRST(1, ")") { @Override int apply() { return 1; } },
        SECOND(2, null) { @Override int apply() { return 2; } };

        Rich(int number, String text) {}
        abstract int apply();
        public void run() {}
    }

    record Point<N extends Number>(N x, int y, String... labels) implements Serializable {
        static int made;

        Point { made++; }
        Point() { this(null, 0); }
        public int y() { return y; }
    }

    public record Unit() {}
}

class String2 { Thread.State state; File file; Error error; }

class Error {
    class Cause { Cause(Error Error.this, int code) {} }
}
