package jdk.internal.host;

/** What the host's Java code asks of its C code. builtins/host_class.c has these methods. */
public final class Host {
    private Host() {
    }

    /** Fails as the use of a JDK member that the host lacks does. It never returns, and nothing can catch it. */
    public static native Error lacks(String what);

    /** Runs a static method that takes nothing, whatever its access, without initialising its class. */
    public static native void run(Class<?> owner, String method);

    public static native void initialize(Class<?> type);

    /** Joins texts, with "null" for any that is null. */
    public static native String join(String[] texts);

    /** How the URLs of the files in an entry of the class path start; null past the last entry. */
    public static native String classPathEntry(int position);

    /** The bytes of a file there, or null. Unless they are wanted, it gives none of them. */
    public static native byte[] resource(int position, String name, boolean wantsBytes);

    /** Fit for secrets. */
    public static native byte[] randomBytes(int count);

    /** Writes to PHP's output, or to standard error. */
    public static native void print(boolean isError, byte[] bytes, int offset, int length);

    /** The class of the method two calls below the one that asks. */
    public static native Class<?> caller();

    @SuppressWarnings("unchecked")
    public static <T> T cast(Object object) {
        return (T) object;
    }
}
