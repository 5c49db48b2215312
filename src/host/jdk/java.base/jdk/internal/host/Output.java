package jdk.internal.host;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** What System.out and System.err write to. */
public final class Output extends OutputStream {
    private final boolean isError;

    private Output(boolean isError) {
        this.isError = isError;
    }

    public static PrintStream open(boolean isError) {
        return new PrintStream(new Output(isError), false, StandardCharsets.UTF_8);
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        Host.print(isError, bytes, Objects.checkFromIndexSize(offset, length, bytes.length), length);
    }
}
