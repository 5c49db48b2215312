package java.lang.ref;

import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import jdk.internal.host.Cleanup;

/** It has no thread: an action runs on the one that has freed the object. */
public final class CleanerRewrite {
    public static CleanerRewrite create() {
        return new CleanerRewrite();
    }

    public static CleanerRewrite create(ThreadFactory unused) {
        return new CleanerRewrite();
    }

    public Cleaner.Cleanable register(Object object, Runnable action) {
        return new Cleanup(Objects.requireNonNull(object, "obj"), Objects.requireNonNull(action, "action"));
    }
}
