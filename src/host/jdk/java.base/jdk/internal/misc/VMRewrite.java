package jdk.internal.misc;

/** The state of a JVM that has started with no options. */
public class VMRewrite {
    private static final int BOOTED = 4;

    public static int initLevel() {
        return BOOTED;
    }

    public static boolean isBooted() {
        return true;
    }

    public static boolean isModuleSystemInited() {
        return true;
    }

    public static boolean isJavaLangInvokeInited() {
        return true;
    }

    public static boolean isDirectMemoryPageAligned() {
        return false;
    }

    public static boolean isSystemDomainLoader(ClassLoader loader) {
        return loader == null;
    }

    public static String getSavedProperty(String name) {
        return null;
    }
}
