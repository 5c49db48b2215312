package java.lang;

@SuppressWarnings("removal")
public class RuntimeRewrite {
    private static final RuntimeRewrite currentRuntime = new RuntimeRewrite();

    public static RuntimeRewrite getRuntime() {
        return currentRuntime;
    }

    public void gc() {
        System.gc();
    }

    public void runFinalization() {
        System.runFinalization();
    }

    /** The heap is the C library's, which has no limit. */
    public long maxMemory() {
        return Long.MAX_VALUE;
    }

    public static Runtime.Version version() {
        return Runtime.Version.parse(System.getProperty("java.version"));
    }
}
