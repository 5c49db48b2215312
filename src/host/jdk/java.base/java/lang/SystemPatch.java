package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Properties;
import jdk.internal.host.Output;

/** builtins/system.c has the methods that libraries commonly call, and those do not initialise the class. */
public final class SystemPatch {
    public static InputStream in = InputStream.nullInputStream();
    public static PrintStream out = Output.open(false);
    public static PrintStream err = Output.open(true);

    private static Properties props;

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    /** Each name, and then its value. From now on the properties are those of `props`. */
    private static native String[] handOverProperties();

    public static Properties getProperties() {
        if (props == null) {
            Properties all = new Properties();
            String[] texts = handOverProperties();
            for (int i = 0; i < texts.length; i += 2) {
                all.put(texts[i], texts[i + 1]);
            }
            props = all;
        }
        return props;
    }

    public static void setProperties(Properties all) {
        props = all;
    }
}
