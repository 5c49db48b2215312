package jdk.internal.misc;

/** There is no archive of classes. */
public class CDSRewrite {
    public static void initializeFromArchive(Class<?> type) {
    }

    public static long getRandomSeedForDumping() {
        return 0;
    }

    public static boolean isSingleThreadVM() {
        return false;
    }

    public static boolean isDumpingStaticArchive() {
        return false;
    }

    public static void keepAlive(Object object) {
    }
}
