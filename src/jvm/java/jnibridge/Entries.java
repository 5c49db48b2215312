package jnibridge;

import java.util.Collection;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * Answers src/bridge/convert/entries.c, which adapts PHP's values to what a collection holds. With `ofValues`, each
 * method is about a map's values in place of its keys.
 */
final class Entries {
    private Entries() {
    }

    /** One like the first entry, or null if there is none. A collection that cannot answer stands in for it. */
    static Object sample(Object subject, boolean ofValues) {
        try {
            if (subject instanceof Map ? ((Map<?, ?>) subject).isEmpty() : ((Collection<?>) subject).isEmpty()) {
                return null;
            }
            // This spares a large table of strings or numbers a walk for each of its wrappers.
            Object sample = ofValues ? null : Elements.sampleEntry(subject);
            return sample != null ? sample : Samples.first(entriesOf(subject, ofValues), false);
        } catch (RuntimeException unable) {
            return subject;
        }
    }

    /** Whether a value is there as it stands. A sorted collection has one type, and its comparator expects no other. */
    static boolean holds(Object subject, boolean ofValues, Object value) {
        if (!ofValues && (subject instanceof SortedMap || subject instanceof SortedSet)) {
            return false;
        }
        try {
            Collection<?> entries = entriesOf(subject, ofValues);
            return entries.contains(Elements.boxedAsIn(entries, value));
        } catch (RuntimeException refused) {
            return false;
        }
    }

    /** Whether there are strings or boxes of another class than the first entry's. */
    static boolean isMixed(Object subject) {
        try {
            Class<?> usual = sample(subject, false).getClass();
            for (Object entry : entriesOf(subject, false)) {
                if (Elements.isScalar(entry) && entry.getClass() != usual) {
                    return true;
                }
            }
            return false;
        } catch (RuntimeException unable) {
            return true;
        }
    }

    private static Collection<?> entriesOf(Object subject, boolean ofValues) {
        if (subject instanceof Map) {
            return ofValues ? ((Map<?, ?>) subject).values() : ((Map<?, ?>) subject).keySet();
        }
        return (Collection<?>) subject;
    }
}
