package jdk.internal.ref;

import jdk.internal.host.Cleanup;

/** Frees the memory of a direct buffer. */
public class CleanerRewrite {
    private Cleanup cleanup;

    public static CleanerRewrite create(Object object, Runnable action) {
        CleanerRewrite cleaner = new CleanerRewrite();
        cleaner.cleanup = new Cleanup(object, action);
        return cleaner;
    }

    public void clean() {
        cleanup.clean();
    }
}
