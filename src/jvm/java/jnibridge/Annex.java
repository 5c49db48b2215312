package jnibridge;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The loader of entries that requests add to a shared JVM's class path while they are using it. Only requests that add
 * the same entries share one, so sites that begin with the same class path still see none of each other's classes.
 */
final class Annex extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final long key;

    Annex(ClassLoader parent, long key, String[] paths) throws IOException, ClassNotFoundException {
        super(urlsOf(paths), parent);
        this.key = key;
        openJars(this);
        ClassPath.loadDrivers(this);
    }

    /** A loader opens a jar when it first needs it, by which time a deploy may have put another in its place. */
    static void openJars(ClassLoader loader) throws IOException {
        Collections.list(loader.getResources("jnibridge/none"));
    }

    /** A prefix for each annex from this one outwards, and one for the JVM's own class path. */
    static List<String> scopesOf(ClassLoader loader) {
        List<String> scopes = new ArrayList<>();
        for (; loader instanceof Annex; loader = loader.getParent()) {
            scopes.add(((Annex) loader).key + ":");
        }
        scopes.add(":");
        return scopes;
    }

    /** Returns the thread's former one, or null if that stays. A loader that the application has set does. */
    static ClassLoader swapContextLoader(ClassLoader wanted) {
        Thread thread = Thread.currentThread();
        ClassLoader former = thread.getContextClassLoader();
        if (former == wanted || !(former instanceof Annex || former == ClassLoader.getSystemClassLoader())) {
            return null;
        }
        thread.setContextClassLoader(wanted);
        return former;
    }

    private static URL[] urlsOf(String[] paths) throws IOException {
        URL[] urls = new URL[paths.length];
        for (int i = 0; i < paths.length; i++) {
            urls[i] = new File(paths[i]).toURI().toURL();
        }
        return urls;
    }
}
