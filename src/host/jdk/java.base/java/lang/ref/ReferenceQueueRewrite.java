package java.lang.ref;

public class ReferenceQueueRewrite<T> {
    private ReferenceRewrite<?> newest;

    public ReferenceQueueRewrite() {
    }

    synchronized void add(ReferenceRewrite<?> reference) {
        reference.nextInQueue = newest;
        reference.isInQueue = true;
        newest = reference;
        notifyAll();
    }

    /** Threads take turns only at a loop or a wait, so this needs no lock. */
    public ReferenceRewrite<?> poll() {
        ReferenceRewrite<?> taken = newest;
        if (taken != null) {
            newest = taken.nextInQueue;
            taken.nextInQueue = null;
            taken.isInQueue = false;
        }
        return taken;
    }

    @SuppressWarnings("removal")
    public synchronized ReferenceRewrite<?> remove(long milliseconds) throws InterruptedException {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("Negative timeout value");
        }
        System.runFinalization();
        if (newest == null) {
            wait(milliseconds);
        }
        return poll();
    }

    public ReferenceRewrite<?> remove() throws InterruptedException {
        ReferenceRewrite<?> taken = null;
        while (taken == null) {
            taken = remove(0);
        }
        return taken;
    }
}
