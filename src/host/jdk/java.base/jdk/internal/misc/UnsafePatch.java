package jdk.internal.misc;

import java.lang.reflect.Field;
import jdk.internal.host.Host;

/** builtins/unsafe.c has its native methods. */
public abstract class UnsafePatch {
    public abstract long objectFieldOffset(Class<?> owner, String name);

    public long objectFieldOffset(Field field) {
        return objectFieldOffset(field.getDeclaringClass(), field.getName());
    }

    public void ensureClassInitialized(Class<?> type) {
        Host.initialize(type);
    }

    public void park(boolean isDeadline, long time) {
        long milliseconds = isDeadline ? time - System.currentTimeMillis() : (time + 999_999) / 1_000_000;
        if (milliseconds > 0 || (time == 0 && !isDeadline)) {
            Host.<ThreadRewrite>cast(Thread.currentThread()).park(milliseconds);
        }
    }

    public void unpark(Object thread) {
        Host.<ThreadRewrite>cast(thread).unpark();
    }
}
