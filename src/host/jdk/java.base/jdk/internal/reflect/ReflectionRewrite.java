package jdk.internal.reflect;

import jdk.internal.host.Host;

/** Every hosted member is accessible. */
public class ReflectionRewrite {
    public static Class<?> getCallerClass() {
        return Host.caller();
    }

    public static void ensureMemberAccess(Class<?> caller, Class<?> owner, Class<?> target, int modifiers) {
    }
}
