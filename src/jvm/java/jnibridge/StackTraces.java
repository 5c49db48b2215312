package jnibridge;

import java.io.PrintWriter;
import java.io.StringWriter;

final class StackTraces {
    private StackTraces() {
    }

    /** What printStackTrace() prints, causes included. */
    static String of(Throwable throwable) {
        StringWriter text = new StringWriter();
        throwable.printStackTrace(new PrintWriter(text));
        return text.toString().stripTrailing();
    }
}
