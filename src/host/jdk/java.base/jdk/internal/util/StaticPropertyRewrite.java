package jdk.internal.util;

/** The JDK's keeps every property as it was when the JVM started. The host's part reads just this one. */
public final class StaticPropertyRewrite {
    public static String javaLocaleUseOldISOCodes() {
        return "";
    }
}
