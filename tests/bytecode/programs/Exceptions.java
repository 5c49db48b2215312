import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;

public class Exceptions extends Show {
    static int zero, depth;
    static Object nothing;
    int field;

    record Resource(String name, boolean fails) implements AutoCloseable {
        public void close() throws IOException {
            show("closing", name);
            if (fails) throw new IOException(name);
        }
    }
    static class Traceless extends RuntimeException { Traceless() { super("bare", null, false, false); } }
    static class Own extends IllegalStateException { Own() { super("own"); } }
    static class Thrower { Thrower() { throw new Own(); } }
    static class Tracing { static Throwable made = new Throwable(); }

    static void raisedByInstructions() {
        message("int", () -> depth = 1 / zero);
        message("int remainder", () -> depth = 1 % zero);
        message("long", () -> show("", 1L / zero));
        message("long remainder", () -> show("", 1L % zero));
        message("load", () -> show("", (new long[3])[3]));
        message("store", () -> (new byte[0])[-1] = 1);
        message("index before type", () -> ((Object[]) new String[1])[Integer.MAX_VALUE] = 1);
        message("array store", () -> ((Object[]) new String[1])[0] = 1);
        message("array in an array", () -> ((Object[]) new int[1][])[0] = new long[0]);
        message("size", () -> show("", new int[zero - 1].length));
        message("size of references", () -> show("", new String[Integer.MIN_VALUE].length));
        message("inner size", () -> show("", new int[0][zero - 2].length));
        refused("too large", () -> show("", new long[Integer.MAX_VALUE].length));
        refused("cast", () -> show("", (Integer) (Object) "text"));
        refused("array cast", () -> show("", (Object[]) (Object) new int[0]));
        refused("interface cast", () -> ((Runnable) (Object) "text").run());
        refused("null field", () -> ((Exceptions) nothing).field++);
        refused("null length", () -> depth = ((int[]) nothing).length);
        refused("null element", () -> ((double[]) nothing)[-1] = 0);
        refused("null call", () -> nothing.hashCode());
        refused("null box", () -> depth = (Integer) nothing);
        refused("null thrown", () -> { throw (Error) nothing; });
        refused("null switch", () -> { switch ((String) nothing) { default: } });
        message("clone", () -> new Exceptions().clone());
        message("assert", () -> { assert zero == 1 : "off by default"; });
    }

    @SuppressWarnings("finally")
    static int overridden() {
        try { throw new Own(); } finally { return 2; }
    }

    static int saved() {
        int value = 1;
        try { return value; } finally { value = 2; }
    }

    static void unwind(int levels) {
        try {
            if (levels == 0) throw new Own();
            unwind(levels - 1);
        } catch (ArithmeticException wrong) {
            show("wrong handler");
        } finally {
            show("unwinding", levels);
        }
    }

    static long endless(long a, double b) { depth++; return endless(a + 1, b) + 1; }

    static void trace(String label, Action action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            for (StackTraceElement frame : thrown.getStackTrace()) {
                show(label, frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber());
                if (frame.getMethodName().equals("main")) break;
            }
        }
    }

    public static void main(String[] arguments) {
        raisedByInstructions();
        show("finally", overridden(), saved());
        message("unwound", () -> unwind(2));
        try (Resource a = new Resource("a", true); Resource b = null; Resource c = new Resource("c", true)) {
            throw new Own();
        } catch (IOException | Own thrown) {
            show("suppressed", thrown, thrown.getSuppressed());
        }
        message("from close", () -> { try (Resource only = new Resource("only", true)) { show("body"); } });
        Throwable cause = new IOException("inner"), outer = new RuntimeException(cause);
        show("cause", outer, outer.getCause() == cause, cause.getCause(), cause.initCause(new Own()).getCause());
        refused("second cause", () -> outer.initCause(null));
        message("suppressing itself", () -> outer.addSuppressed(outer));
        Throwable bare = new Traceless();
        bare.addSuppressed(cause);
        show("bare", bare.getStackTrace().length, bare.getSuppressed().length);

        trace("constructor", Thrower::new);
        trace("instruction", () -> depth = 1
            / zero);
        trace("initialiser", () -> { throw Tracing.made; });
        trace("filled again", () -> { throw cause.fillInStackTrace(); });
        for (Throwable each = outer; each != null; each = each.getCause()) {
            each.setStackTrace(new StackTraceElement[] {new StackTraceElement("a.B", "c", "B.java", 7)});
        }
        StringWriter printed = new StringWriter();
        outer.printStackTrace(new PrintWriter(printed));
        show("printed", printed);
        show("frame", new Throwable().getStackTrace()[0]);

        for (int round = 0; round < 3; round++) {
            try {
                endless(depth = 0, 0);
            } catch (StackOverflowError error) {
                show("overflow", depth > 1000, error.getMessage(), error.getStackTrace()[0].getMethodName());
            }
        }
    }
}
