package jnibridge;

import java.util.ArrayList;
import java.util.List;

/**
 * The streams that one request has set as System.out, or as one of its like.
 *
 * The field itself never changes, so code that has saved it means "the stream before mine": when it sets that again,
 * and when its own stream passes something on to it.
 */
final class Redirections<T> {
    private final List<T> streams = new ArrayList<>();

    /** How many of the streams the thread is inside. */
    private final ThreadLocal<Integer> depth = new ThreadLocal<>();

    Redirections(T first) {
        streams.add(first);
    }

    synchronized void set(T stream, boolean isSaved) {
        if (!isSaved) {
            streams.add(stream);
        } else if (streams.size() > 1) {
            streams.remove(streams.size() - 1);
        }
    }

    /** The stream to use until leave(). */
    synchronized T enter() {
        Integer outer = depth.get();
        int passed = outer == null ? 0 : outer;
        depth.set(passed + 1);
        return streams.get(Math.max(streams.size() - 1 - passed, 0));
    }

    void leave() {
        int passed = depth.get() - 1;
        if (passed == 0) {
            depth.remove();
        } else {
            depth.set(passed);
        }
    }
}
