package jnibridge;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/**
 * A shared JVM's System.out or System.err, which prints to the calling request's own. It overrides every method that
 * would take PrintStream's lock or fill its buffers, so no request holds up another or leaves text behind for it.
 */
final class RequestOutput extends PrintStream {
    private final boolean isForErrors;

    RequestOutput(boolean isForErrors) {
        super(OutputStream.nullOutputStream());
        this.isForErrors = isForErrors;
    }

    private Redirections<PrintStream> streams() {
        Request request = Request.current();
        return isForErrors ? request.err : request.out;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        Redirections<PrintStream> streams = streams();
        PrintStream stream = streams.enter();
        try {
            stream.write(bytes, offset, length);
        } finally {
            streams.leave();
        }
    }

    @Override
    public void print(String text) {
        Redirections<PrintStream> streams = streams();
        PrintStream stream = streams.enter();
        try {
            stream.print(text);
        } finally {
            streams.leave();
        }
    }

    @Override
    public void flush() {
        Redirections<PrintStream> streams = streams();
        PrintStream stream = streams.enter();
        try {
            stream.flush();
        } finally {
            streams.leave();
        }
    }

    @Override
    public void close() {
        flush();
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public PrintStream format(String format, Object... arguments) {
        print(String.format(format, arguments));
        return this;
    }

    @Override
    public PrintStream format(Locale locale, String format, Object... arguments) {
        print(String.format(locale, format, arguments));
        return this;
    }

    @Override
    public void println() {
        println("");
    }

    @Override
    public void println(String text) {
        print(text + System.lineSeparator());
    }

    @Override
    public void print(boolean value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(char value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(int value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(long value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(float value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(double value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(char[] value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(boolean value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(char value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(int value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(long value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(float value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(double value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(char[] value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(Object value) {
        println(String.valueOf(value));
    }
}
