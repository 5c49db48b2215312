package jnibridge;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Supplier;

/** What a shared JVM keeps apart for each request, where an embedded one has it once. */
final class Request {
    private static final PrintStream LOG = System.err;

    final Redirections<PrintStream> out = new Redirections<>(Output.open(LOG));
    final Redirections<PrintStream> err = new Redirections<>(LOG);
    final Redirections<InputStream> in = new Redirections<>(InputStream.nullInputStream());

    /** Stands in for a request on Java's own threads. */
    private static final Request NONE = new Request();

    /** The request that the calling thread works for, or null. */
    private static native Request find();

    /** The loader of the entries that it has added to the class path, or null. */
    private static native Annex annex();

    static Request current() {
        Request request = find();
        return request == null ? NONE : request;
    }

    /** Comes before System's setters are taken over. */
    static void install() {
        System.setOut(new RequestOutput(false));
        System.setErr(new RequestOutput(true));
        System.setIn(new RequestInput());
        Once.scopes = new Supplier<List<String>>() {
            @Override
            public List<String> get() {
                return Annex.scopesOf(annex());
            }
        };
    }

    static void setOut(PrintStream stream) {
        current().out.set(stream, stream == System.out);
    }

    static void setErr(PrintStream stream) {
        current().err.set(stream, stream == System.err);
    }

    static void setIn(InputStream stream) {
        current().in.set(stream, stream == System.in);
    }
}
