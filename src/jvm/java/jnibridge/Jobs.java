package jnibridge;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The executors that have been shut down, and still have jobs to finish. */
final class Jobs {
    private static final long MOMENT_MILLISECONDS = 100;
    private static final Queue<ExecutorService> finishing = new ConcurrentLinkedQueue<>();

    private Jobs() {
    }

    static void offer(ExecutorService executor) {
        // Another kind might never say that it has ended.
        boolean isKnown = executor instanceof ThreadPoolExecutor || executor.getClass().getClassLoader() == null;
        try {
            if (isKnown && executor.isShutdown() && !executor.isTerminated()) {
                finishing.add(executor);
            }
        } catch (RuntimeException unfinished) {
            // The heap also holds executors whose constructor has not returned.
        }
    }

    /** Waits a moment for one of them. Returns false if there is none. */
    static boolean await() {
        ExecutorService executor = finishing.peek();
        try {
            if (executor != null && executor.awaitTermination(MOMENT_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                finishing.remove(executor);
            }
        } catch (InterruptedException woken) {
            // The caller looks for the reason.
        }
        return executor != null;
    }
}
