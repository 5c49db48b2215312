package java.sql;

import java.io.PrintWriter;

/** Only its log, which is off. Every SQLException asks for that. */
public class DriverManagerRewrite {
    public static PrintWriter getLogWriter() {
        return null;
    }

    public static void println(String message) {
    }
}
