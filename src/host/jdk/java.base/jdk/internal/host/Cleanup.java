package jdk.internal.host;

import java.lang.ref.Cleaner;
import java.lang.ref.ReferenceRewrite;

/** An action that runs once, at the latest when an object has been freed. Until then a list keeps it alive. */
public final class Cleanup extends ReferenceRewrite<Object> implements Cleaner.Cleanable {
    private static Cleanup first;

    private Cleanup previous;
    private Cleanup next;
    private Runnable action;

    /** Threads take turns only at a loop or a wait, so the list needs no lock. */
    public Cleanup(Object object, Runnable action) {
        super(object, null);
        this.action = action;
        next = first;
        if (first != null) {
            first.previous = this;
        }
        first = this;
    }

    @Override
    public void clean() {
        Runnable due = action;
        if (due == null) {
            return;
        }
        action = null;
        if (previous == null) {
            first = next;
        } else {
            previous.next = next;
        }
        if (next != null) {
            next.previous = previous;
        }
        previous = null;
        next = null;
        clear();
        due.run();
    }

    @Override
    protected void referentWasFreed() {
        clean();
    }
}
