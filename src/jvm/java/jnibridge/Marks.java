package jnibridge;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the unequal objects that share a hash code, so that they can be told apart. Each request has its own. */
final class Marks {
    /** The last object to be given one number. */
    private static final class Marked extends WeakReference<Object> {
        final int hash;
        final int variant;

        Marked(Object object, int hash, int variant, ReferenceQueue<Object> queue) {
            super(object, queue);
            this.hash = hash;
            this.variant = variant;
        }
    }

    private final Map<Integer, List<Marked>> byHash = new HashMap<>();
    private final ReferenceQueue<Object> dead = new ReferenceQueue<>();

    /** The number of an equal object, or else one that no live object of this hash has. */
    int variantOf(Object object, int hash) {
        int variant = 0;
        for (Marked rival : rivals(hash)) {
            Object other = rival.get();
            if (other == null || other.hashCode() != hash) {
                continue;
            }
            if (areEqual(object, other)) {
                add(object, hash, rival.variant);
                forget(rival);
                return rival.variant;
            }
            variant = Math.max(variant, rival.variant + 1);
        }
        add(object, hash, variant);
        return variant;
    }

    /** Both must agree: a Date equals a Timestamp that does not equal it. Some classes cast without looking. */
    private static boolean areEqual(Object left, Object right) {
        try {
            return left.equals(right) && right.equals(left);
        } catch (ClassCastException unrelated) {
            return false;
        }
    }

    /** A copy, since equals() may be a PHP function that dumps. */
    private synchronized List<Marked> rivals(int hash) {
        for (Reference<?> collected = dead.poll(); collected != null; collected = dead.poll()) {
            forget((Marked) collected);
        }
        return new ArrayList<>(byHash.getOrDefault(hash, List.of()));
    }

    private synchronized void add(Object object, int hash, int variant) {
        byHash.putIfAbsent(hash, new ArrayList<>(1));
        byHash.get(hash).add(new Marked(object, hash, variant, dead));
    }

    private synchronized void forget(Marked marked) {
        List<Marked> rivals = byHash.get(marked.hash);
        if (rivals != null && rivals.remove(marked) && rivals.isEmpty()) {
            byHash.remove(marked.hash);
        }
    }
}
