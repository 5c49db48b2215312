package jnibridge;

import java.util.Collection;
import java.util.Iterator;
import java.util.Map;

/**
 * Takes a sample of a hash table's keys. Finding the first means passing every empty bucket before it, and a table may
 * have any number of those. So one that is asked often, while its size only creeps, is taken to hold what it did.
 */
final class Samples {
    private static final int FIRST_WALKS = 64;
    private static final int LARGEST_STEP = 8;

    /** By identity hash. Threads that race for one cost each other a walk at most. */
    private static final Samples[] RECENT = new Samples[1024];

    private final int identity;
    private int walks;
    private int size;
    private Object sample;

    private Samples(int identity) {
        this.identity = identity;
    }

    /** A box like one that the table holds, "" for any String, or null. */
    static Object of(Object table, boolean isMap) {
        int size = isMap ? ((Map<?, ?>) table).size() : ((Collection<?>) table).size();
        if (size == 0) {
            return null;
        }
        int identity = System.identityHashCode(table);
        Samples known = RECENT[identity % RECENT.length];
        if (known == null || known.identity != identity) {
            known = new Samples(identity);
            RECENT[identity % RECENT.length] = known;
        }
        if (known.walks < FIRST_WALKS || Math.abs(size - known.size) > LARGEST_STEP) {
            known.sample = keepable(first(table, isMap));
            known.walks = Math.min(known.walks + 1, FIRST_WALKS);
        }
        known.size = size;
        return known.sample;
    }

    /** The first entry or, if that is null, the second. */
    static Object first(Object subject, boolean isMap) {
        Collection<?> entries = isMap ? ((Map<?, ?>) subject).keySet() : (Collection<?>) subject;
        Iterator<?> iterator = entries.iterator();
        Object first = iterator.hasNext() ? iterator.next() : null;
        return first == null && iterator.hasNext() ? iterator.next() : first;
    }

    /** Nothing large may be kept alive from here. */
    private static Object keepable(Object entry) {
        if (entry instanceof String) {
            return "";
        }
        return NumberOrder.isNumber(entry) || entry instanceof Character ? entry : null;
    }
}
