package java.lang.ref;

/** builtins/reference.c has get(), clear() and refersTo(). */
public abstract class ReferenceRewrite<T> {
    private ReferenceQueueRewrite<? super T> awaitedBy;
    boolean isInQueue;
    ReferenceRewrite<?> nextInQueue;

    protected ReferenceRewrite(T referent) {
        watch(referent);
    }

    protected ReferenceRewrite(T referent, ReferenceQueueRewrite<? super T> queue) {
        awaitedBy = queue;
        watch(referent);
    }

    private native void watch(Object referent);

    public native void clear();

    /** The host calls this when it has cleared the reference. */
    protected void referentWasFreed() {
        joinQueue();
    }

    private boolean joinQueue() {
        ReferenceQueueRewrite<? super T> queue = awaitedBy;
        awaitedBy = null;
        if (queue != null) {
            queue.add(this);
        }
        return queue != null;
    }

    public boolean enqueue() {
        clear();
        return joinQueue();
    }

    public boolean isEnqueued() {
        return isInQueue;
    }

    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    public static void reachabilityFence(Object object) {
    }
}
