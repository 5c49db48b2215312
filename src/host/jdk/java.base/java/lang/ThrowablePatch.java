package java.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** builtins/throwable.c has the constructors, the message and the cause. A field that is null here has its default. */
public class ThrowablePatch {
    private StackTraceElement[] stackTrace;
    private List<Throwable> suppressedExceptions;
    private boolean refusesSuppressed;
    private boolean refusesStackTrace;

    /** For each frame: its class, method and file. It fills in their lines. */
    private native String[] describeFrames(int[] lines);

    private native int countFrames();

    private StackTraceElement[] getOurStackTrace() {
        if (stackTrace == null) {
            int[] lines = new int[countFrames()];
            String[] names = describeFrames(lines);
            stackTrace = new StackTraceElement[lines.length];
            for (int i = 0; i < lines.length; i++) {
                stackTrace[i] = new StackTraceElement(names[3 * i], names[3 * i + 1], names[3 * i + 2], lines[i]);
            }
        }
        return stackTrace;
    }

    public void setStackTrace(StackTraceElement[] frames) {
        StackTraceElement[] copy = List.of(frames).toArray(new StackTraceElement[0]);
        if (!refusesStackTrace) {
            stackTrace = copy;
        }
    }

    public final void addSuppressed(Throwable other) {
        if (other == (Object) this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        Objects.requireNonNull(other, "Cannot suppress a null exception.");
        if (suppressedExceptions == null) {
            suppressedExceptions = new ArrayList<>(1);
        }
        if (!refusesSuppressed) {
            suppressedExceptions.add(other);
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressedExceptions == null ? new Throwable[0] : suppressedExceptions.toArray(new Throwable[0]);
    }
}
