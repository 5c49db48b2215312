package jnibridge;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The objects of jnibridge_jvm_once(), and the claims of those who are making one.
 *
 * An instance stands for a request. PHP code can be cut off with no chance to clean up, so claims end with it.
 */
final class Once {
    /** What claim() gives. once.c has the same numbers. */
    private static final int LOOK_AGAIN = 0;
    private static final int GRANTED = 1;
    private static final int HELD_BY_THIS_THREAD = 2;
    private static final int DEADLOCK = 3;

    private static final class Entry {
        final Object object;
        final String type;

        Entry(Object object, String type) {
            this.object = object;
            this.type = type;
        }
    }

    private static final class Claim {
        final Once request;
        final Thread thread = Thread.currentThread();

        Claim(Once request) {
            this.request = request;
        }
    }

    private static final Map<String, Entry> entries = new ConcurrentHashMap<>();

    /** In a shared JVM: what sets a request's keys apart from those of other sites, the narrowest first. */
    static volatile Supplier<List<String>> scopes;

    /** Its monitor guards it and the next two. */
    private static final Map<String, Claim> claims = new HashMap<>();
    private static final Map<Thread, String> awaited = new HashMap<>();
    private boolean isClosed;

    /** Returns null if nothing has been made. */
    static Object find(byte[] key) {
        Entry entry = entries.get(nameOf(key));
        return entry == null ? null : entry.object;
    }

    static String typeOf(byte[] key) {
        return entries.get(nameOf(key)).type;
    }

    /** Asks for the right to make an object, and waits while another thread has it. */
    int claim(byte[] key) throws InterruptedException {
        String name = nameOf(key);
        Thread self = Thread.currentThread();
        synchronized (claims) {
            while (!isClosed && !entries.containsKey(name)) {
                Claim rival = claims.putIfAbsent(name, new Claim(this));
                if (rival == null) {
                    return GRANTED;
                }
                if (rival.thread == self) {
                    return HELD_BY_THIS_THREAD;
                }
                if (waitsFor(rival, self)) {
                    return DEADLOCK;
                }
                await(name);
            }
            return LOOK_AGAIN;
        }
    }

    /** Ends a claim, with no object after a failure. Returns whether this object is now the key's. */
    boolean settle(byte[] key, Object object, String type) {
        String name = nameOf(key);
        synchronized (claims) {
            if (isClosed) {
                return false;
            }
            claims.computeIfPresent(name, (same, claim) -> claim.thread == Thread.currentThread() ? null : claim);
            claims.notifyAll();
            return object != null && entries.putIfAbsent(name, new Entry(object, type)) == null;
        }
    }

    void close() {
        synchronized (claims) {
            isClosed = true;
            claims.values().removeIf(claim -> claim.request == this);
            claims.notifyAll();
        }
    }

    /** Each byte becomes one character, so that a key need not be UTF-8. */
    private static String nameOf(byte[] key) {
        String name = new String(key, StandardCharsets.ISO_8859_1);
        if (scopes == null) {
            return name;
        }
        List<String> prefixes = scopes.get();
        for (String prefix : prefixes) {
            if (entries.containsKey(prefix + name)) {
                return prefix + name;
            }
        }
        return prefixes.get(0) + name;
    }

    /** The chain ends, since no thread is let into a wait that would close a ring. */
    private static boolean waitsFor(Claim first, Thread thread) {
        for (Claim claim = first; claim != null; claim = claims.get(awaited.get(claim.thread))) {
            if (claim.thread == thread) {
                return true;
            }
        }
        return false;
    }

    private static void await(String name) throws InterruptedException {
        awaited.put(Thread.currentThread(), name);
        try {
            claims.wait();
        } finally {
            awaited.remove(Thread.currentThread());
        }
    }
}
