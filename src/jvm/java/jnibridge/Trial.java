package jnibridge;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Finds the cycles that run through both heaps. For one collection, the part of PHP's heap that only callbacks hold is
 * copied here as arrays, each hung on the owner of its callbacks, and PHP gives up the references that stand in it. An
 * owner that is then unreachable is dead. Yet PHP must get its references back, so the trial holds all their objects,
 * and has a finalizer: weak references are cleared before that brings it back, and nothing is freed until after.
 */
final class Trial {
    /** The weak references, which are cleared only if they are reachable themselves. */
    private static final Set<Object> watched = Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));

    /** The trials that have been finalized, and not yet closed. */
    private static final Set<Trial> rescued = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Reference<?>[] owners;
    private final boolean[] verdicts;
    private Object[] objects;

    /** Where a PHP exception's stand-in, which has no field for it, holds what the exception holds. */
    private static final class Anchor extends Throwable {
        private static final long serialVersionUID = 1;
        transient Object held;

        Anchor() {
            super("thrown in PHP", null, false, false);
        }

        /** Another process has no such class. */
        private Object writeReplace() {
            return new Throwable(getMessage());
        }
    }

    /** Node N has objects[N], which is its owner if isOwner[N]. Each pair of edges says that one node holds another. */
    Trial(Object[] objects, boolean[] isOwner, int[] edges) {
        Object[][] nodes = link(objects, edges);
        owners = new Reference<?>[objects.length];
        verdicts = new boolean[objects.length];
        for (int i = 0; i < objects.length; i++) {
            if (isOwner[i]) {
                owners[i] = new WeakReference<>(objects[i]);
                hang(objects[i], nodes[i]);
            }
        }
        watched.add(owners);
        this.objects = objects;
    }

    private static Object[][] link(Object[] objects, int[] edges) {
        int[] counts = new int[objects.length];
        for (int i = 0; i < edges.length; i += 2) {
            counts[edges[i]]++;
        }
        Object[][] nodes = new Object[objects.length][];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = new Object[1 + counts[i]];
            nodes[i][0] = objects[i];
        }
        for (int i = 0; i < edges.length; i += 2) {
            nodes[edges[i]][counts[edges[i]]--] = nodes[edges[i + 1]];
        }
        return nodes;
    }

    private static native void hold(Object proxy, Object held);

    private static void hang(Object owner, Object held) {
        if (owner != null && owner.getClass() == RuntimeException.class) {
            anchorOf((Throwable) owner).held = held;
        } else if (owner != null) {
            hold(owner, held);
        }
    }

    private static Anchor anchorOf(Throwable standIn) {
        for (Throwable suppressed : standIn.getSuppressed()) {
            if (suppressed instanceof Anchor) {
                return (Anchor) suppressed;
            }
        }
        Anchor anchor = new Anchor();
        standIn.addSuppressed(anchor);
        return anchor;
    }

    /** Ends the trial, and says which nodes have an owner that was unreachable. */
    boolean[] close() {
        Object[] held = objects;
        synchronized (rescued) {
            objects = null;
            rescued.remove(this);
        }
        watched.remove(owners);
        for (int i = 0; i < owners.length; i++) {
            if (owners[i] != null) {
                verdicts[i] = owners[i].get() == null;
                hang(held[i], held[i]);
            }
        }
        Arrays.fill(owners, null);
        return verdicts;
    }

    @Override
    @SuppressWarnings({"deprecation", "removal"})
    protected void finalize() {
        synchronized (rescued) {
            if (objects != null) {
                rescued.add(this);
            }
        }
    }
}
