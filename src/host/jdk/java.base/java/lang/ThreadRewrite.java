package java.lang;

import jdk.internal.host.Host;

/** The thread of PHP, or of a library. Bytecode can start none. builtins/system.c has its interruption. */
public class ThreadRewrite {
    private static long lastId;

    ThreadLocal.ThreadLocalMap threadLocals;
    ThreadLocal.ThreadLocalMap inheritableThreadLocals;
    private long tid;
    private String name;
    private ClassLoader contextClassLoader;
    private Object parking;
    private boolean mayGoOn;

    /** The host calls this when a thread first asks for itself. */
    private ThreadRewrite(boolean isScript) {
        tid = ++lastId;
        name = isScript ? "main" : "Thread-" + tid;
        parking = new Object();
    }

    public static native ThreadRewrite currentThread();

    static ThreadRewrite currentCarrierThread() {
        return currentThread();
    }

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        this.name = java.util.Objects.requireNonNull(name);
    }

    public long getId() {
        return tid;
    }

    public final long threadId() {
        return tid;
    }

    public final boolean isVirtual() {
        return false;
    }

    public final boolean isDaemon() {
        return false;
    }

    public String toString() {
        return "Thread[" + name + "]";
    }

    public ClassLoader getContextClassLoader() {
        return contextClassLoader == null ? ClassLoader.getSystemClassLoader() : contextClassLoader;
    }

    public void setContextClassLoader(ClassLoader loader) {
        contextClassLoader = loader;
    }

    public StackTraceElement[] getStackTrace() {
        if (this != currentThread()) {
            throw Host.lacks("another thread's stack trace");
        }
        return new Throwable().getStackTrace();
    }

    /** Any loop lets the other threads have their turn. */
    public static void yield() {
    }

    public static void onSpinWait() {
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(nanoseconds > 0 ? milliseconds + 1 : milliseconds);
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        ThreadRewrite thread = currentThread();
        long start = System.nanoTime();
        synchronized (thread.parking) {
            for (long left = milliseconds; left > 0; ) {
                thread.parking.wait(left);
                left = milliseconds - (System.nanoTime() - start) / 1_000_000;
            }
        }
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
    }

    /** With 0 milliseconds, there is no limit. */
    public void park(long milliseconds) {
        synchronized (parking) {
            try {
                if (!mayGoOn) {
                    parking.wait(milliseconds);
                }
            } catch (InterruptedException interruption) {
                Thread.currentThread().interrupt();
            }
            mayGoOn = false;
        }
    }

    public void unpark() {
        synchronized (parking) {
            mayGoOn = true;
            parking.notifyAll();
        }
    }

    ThreadLocal.ThreadLocalMap threadLocals() {
        return threadLocals;
    }

    void setThreadLocals(ThreadLocal.ThreadLocalMap map) {
        threadLocals = map;
    }

    ThreadLocal.ThreadLocalMap inheritableThreadLocals() {
        return inheritableThreadLocals;
    }

    void setInheritableThreadLocals(ThreadLocal.ThreadLocalMap map) {
        inheritableThreadLocals = map;
    }
}
