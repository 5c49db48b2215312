package jdk.internal.access;

import jdk.internal.host.Host;

public class SharedSecretsPatch {
    private static JavaLangAccess javaLangAccess;

    /** A JVM sets it as it starts. */
    public static JavaLangAccess getJavaLangAccess() {
        if (javaLangAccess == null) {
            Host.run(System.class, "setJavaLangAccess");
        }
        return javaLangAccess;
    }
}
