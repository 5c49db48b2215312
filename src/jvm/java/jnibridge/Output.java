package jnibridge;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** What System.out writes to: PHP's output, or the process's own where PHP takes none. */
final class Output extends OutputStream {
    private final PrintStream original;

    private Output(PrintStream original) {
        this.original = original;
    }

    static PrintStream open(PrintStream original) {
        return new PrintStream(new Output(original), false, StandardCharsets.UTF_8);
    }

    static void install() {
        System.setOut(open(System.out));
    }

    /** Returns how many bytes PHP took. */
    private static native int send(byte[] bytes, int offset, int length);

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int sent = send(bytes, offset, length);
        if (sent < length) {
            original.write(bytes, offset + sent, length - sent);
            original.flush();
        }
    }
}
