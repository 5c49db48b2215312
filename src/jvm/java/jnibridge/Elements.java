package jnibridge;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.PriorityBlockingQueue;

/**
 * Gives a PHP scalar the class that a collection has for it: PHP has one int, where Java has four boxes that never equal
 * each other. A "literal" is the scalar as it would be boxed if nothing were known, and an "entry" is a collection's
 * element or a map's key.
 */
final class Elements {
    /** The roles of src/bridge/roles.h. */
    private static final int FIND = 1;
    private static final int STORE = 2;
    private static final int FIND_ALL = 3;
    private static final int STORE_ALL = 4;
    private static final int FIND_VALUE = 5;
    private static final int VALUE = 6;
    private static final int FIND_OFFSET = 7;
    private static final int STORE_OFFSET = 8;
    private static final int PRODUCER = 9;

    /** How a collection finds its entries. A table is any that has a cheap contains(). */
    private static final int TABLE = 0;
    private static final int SORTED = 1;
    private static final int LIST = 2;
    private static final int QUEUE = 3;

    private static final Class<?>[] SCALARS = {
        Integer.class, Long.class, Short.class, Byte.class, Float.class, Character.class, String.class,
    };

    /**
     * Finding a hash table's first key means passing every empty bucket before it, which a sliding window makes ever
     * more of. So two keys are remembered for a table, in slots that its identity picks: one that was found, and the
     * last that was made for it. A witness counts only if the table contains it, so tables and threads may share slots.
     */
    private static final Object[] WITNESSES = new Object[512];
    private static final int LONGEST_WITNESS = 256;

    private Elements() {
    }

    static Object like(Object subject, int role, Object key, long number) {
        return like(subject, role, key, number == (int) number ? (Object) (int) number : (Object) number);
    }

    static Object like(Object subject, int role, Object key, double number) {
        return like(subject, role, key, (Object) number);
    }

    static Object like(Object subject, int role, Object key, Object literal) {
        switch (role) {
            case FIND_ALL:
                return reviseAll(subject, FIND, literal);
            case STORE_ALL:
                return reviseAll(subject, STORE, literal);
            default:
                return revise(subject, role, key, literal);
        }
    }

    /** A scalar that the collection holds, or null. For a producer it is one that its results should resemble. */
    static Object sample(Object subject, int role, Object key) {
        try {
            Object sample = role == PRODUCER && subject instanceof Map ? sampleValue((Map<?, ?>) subject, key)
                                                                       : sampleEntry(subject, shapeOf(subject));
            if (role != PRODUCER) {
                return isScalar(sample) ? sample : null;
            }
            if (isWhole(sample) || sample instanceof Float || sample instanceof Character) {
                return sample;
            }
            // Ints that replace all elements of another type are free to be Longs, and so comparable whatever their size.
            return key == null && sample != null ? (Object) 0L : null;
        } catch (RuntimeException unable) {
            return null;
        }
    }

    /** Testing for an interface that an object lacks is slow, so the usual classes are told by themselves. */
    private static int shapeOf(Object subject) {
        if (subject instanceof HashMap || subject instanceof HashSet || subject instanceof ConcurrentHashMap) {
            return TABLE;
        }
        if (subject instanceof ArrayList) {
            return LIST;
        }
        if (subject instanceof TreeMap || subject instanceof SortedMap || subject instanceof SortedSet) {
            return SORTED;
        }
        if (subject instanceof List) {
            return LIST;
        }
        return subject instanceof Queue ? QUEUE : TABLE;
    }

    private static boolean isMap(Object subject) {
        return subject instanceof HashMap || !(subject instanceof AbstractCollection) && subject instanceof Map;
    }

    @SuppressWarnings("unchecked")
    private static Object reviseAll(Object subject, int role, Object literals) {
        if (literals instanceof Map) {
            Map<Object, Object> map = (Map<Object, Object>) literals;
            Map<Object, Object> earlier = new LinkedHashMap<>(map);
            map.clear();
            for (Map.Entry<Object, Object> entry : earlier.entrySet()) {
                // These keys come from a PHP array, where '2024' and 2024 are one.
                Object key = entry.getKey();
                key = revise(subject, key instanceof String ? STORE : STORE_OFFSET, null, key);
                map.put(key, revise(subject, VALUE, key, entry.getValue()));
            }
        } else if (literals instanceof Collection) {
            Collection<Object> collection = (Collection<Object>) literals;
            List<Object> earlier = new ArrayList<>(collection);
            collection.clear();
            for (Object element : earlier) {
                collection.add(revise(subject, role, null, element));
            }
        } else if (literals.getClass() == Object[].class) {
            Object[] array = (Object[]) literals;
            for (int i = 0; i < array.length; i++) {
                array[i] = revise(subject, role, null, array[i]);
            }
        }
        return literals;
    }

    /** A collection that cannot answer is left to the call itself, which fails in the same way if that matters. */
    private static Object revise(Object subject, int role, Object key, Object literal) {
        boolean isOffset = role == FIND_OFFSET || role == STORE_OFFSET;
        if (!isScalar(literal) || !isOffset && literal instanceof String && ((String) literal).length() != 1) {
            return literal;
        }
        try {
            if (role == VALUE) {
                return orElse(resembling(valueAt((Map<?, ?>) subject, key), literal), literal);
            }
            if (role == FIND_VALUE) {
                return scan(((Map<?, ?>) subject).values(), literal);
            }
            return orElse(reviseEntry(subject, role, literal), literal);
        } catch (RuntimeException unable) {
            return literal;
        }
    }

    private static Object reviseEntry(Object subject, int role, Object literal) {
        int shape = shapeOf(subject);
        if (shape == TABLE) {
            return findOrMake(subject, role, literal);
        }
        if (shape != SORTED && role == FIND) {
            return scan((Collection<?>) subject, literal);
        }
        Object sample = sampleEntry(subject, shape);
        boolean compares = shape == SORTED || subject instanceof PriorityQueue || subject instanceof PriorityBlockingQueue;
        return compares ? comparableWith(sample, literal, isMap(subject), role) : resembling(sample, literal);
    }

    /** The first element that the literal can stand for. */
    private static Object scan(Collection<?> elements, Object literal) {
        Class<?> type = null;
        Object wanted = null;
        for (Object element : elements) {
            if (element != null && element.getClass() != type) {
                type = element.getClass();
                wanted = as(type, literal);
            }
            if (wanted != null && wanted.equals(element)) {
                return element;
            }
        }
        return literal;
    }

    private static Object findOrMake(Object table, int role, Object literal) {
        boolean isMap = isMap(table);
        Object accepted = null;
        for (int i = -1; i < SCALARS.length; i++) {
            if (i >= 0 && SCALARS[i] == literal.getClass()) {
                continue;
            }
            Object candidate = i < 0 ? literal : spelled(SCALARS[i], literal, isMap, role);
            try {
                if (candidate != null && contains(table, candidate)) {
                    return candidate;
                }
                accepted = orElse(accepted, candidate);
            } catch (ClassCastException wrongClass) {
                // A sorted collection behind a wrapper refuses what others just lack.
            }
        }
        if (role == FIND || role == FIND_OFFSET) {
            return accepted;
        }
        Object sample = sampleTable(table);
        Object made = sample == null ? null : spelled(sample.getClass(), literal, role == STORE_OFFSET, role);
        if (made == null) {
            return accepted;
        }
        remember(slotOf(table) + 1, made);
        return made;
    }

    private static boolean contains(Object subject, Object entry) {
        return isMap(subject) ? ((Map<?, ?>) subject).containsKey(entry) : ((Collection<?>) subject).contains(entry);
    }

    /** Some maps make a value for whatever get() asks for. */
    private static Object valueAt(Map<?, ?> map, Object key) {
        return map.getClass() == HashMap.class || map.containsKey(key) ? map.get(key) : null;
    }

    private static Object sampleValue(Map<?, ?> map, Object key) {
        return key == null ? first(map.values()) : valueAt(map, key);
    }

    private static Object sampleEntry(Object subject, int shape) {
        switch (shape) {
            case LIST:
                return sampleEnds((List<?>) subject);
            case QUEUE:
                return ((Queue<?>) subject).peek();
            case SORTED:
                return first(entriesOf(subject));
            default:
                return sampleTable(subject);
        }
    }

    /** A list whose ends differ has no one type. */
    private static Object sampleEnds(List<?> list) {
        int size = list.size();
        Object first = size == 0 ? null : list.get(0);
        Object last = size < 2 ? null : list.get(size - 1);
        return first == null || last == null || first.getClass() == last.getClass() ? orElse(first, last) : null;
    }

    private static Object sampleTable(Object table) {
        int slot = slotOf(table);
        for (int i = slot + 1; i >= slot; i--) {
            Object witness = WITNESSES[i];
            try {
                if (witness != null && contains(table, witness)) {
                    return witness;
                }
            } catch (ClassCastException anotherTables) {
                // The slot is shared.
            }
        }
        Object sample = first(entriesOf(table));
        remember(slot, sample);
        return sample;
    }

    private static int slotOf(Object table) {
        return System.identityHashCode(table) & WITNESSES.length - 2;
    }

    private static void remember(int slot, Object entry) {
        if (isScalar(entry) && !(entry instanceof String && ((String) entry).length() > LONGEST_WITNESS)) {
            WITNESSES[slot] = entry;
        }
    }

    private static Collection<?> entriesOf(Object subject) {
        return isMap(subject) ? ((Map<?, ?>) subject).keySet() : (Collection<?>) subject;
    }

    private static Object first(Collection<?> entries) {
        for (Object entry : entries) {
            if (entry != null) {
                return entry;
            }
        }
        return null;
    }

    private static Object orElse(Object preferred, Object other) {
        return preferred != null ? preferred : other;
    }

    private static boolean isWhole(Object value) {
        return value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
    }

    private static boolean isScalar(Object value) {
        return isWhole(value) || value instanceof String || value instanceof Double || value instanceof Float
            || value instanceof Character;
    }

    private static Object resembling(Object sample, Object literal) {
        return sample == null ? null : as(sample.getClass(), literal);
    }

    /** Where entries are compared, an int among floating-point numbers must be one too. */
    private static Object comparableWith(Object sample, Object literal, boolean isKey, int role) {
        if (isWhole(literal) && (sample instanceof Double || sample instanceof Float)) {
            return resembling(sample, ((Number) literal).doubleValue());
        }
        return sample == null ? null : spelled(sample.getClass(), literal, isKey, role);
    }

    /** Like as(), but an int key may stand for its digits, and between brackets digits may stand for an int. */
    private static Object spelled(Class<?> type, Object literal, boolean isKey, int role) {
        boolean wantsText = type == String.class || type == Character.class;
        if (isKey && wantsText && isWhole(literal)) {
            long number = ((Number) literal).longValue();
            return type == String.class || number >= 0 && number <= 9 ? as(type, literal.toString()) : null;
        }
        if ((role == FIND_OFFSET || role == STORE_OFFSET) && !wantsText && literal instanceof String) {
            return wholeAs(type, Long.parseLong((String) literal));
        }
        return as(type, literal);
    }

    /** The instance of a class that PHP would read as the literal; else null. */
    private static Object as(Class<?> type, Object literal) {
        if (type == literal.getClass()) {
            return literal;
        }
        if (literal instanceof String) {
            String text = (String) literal;
            return type == Character.class && text.length() == 1 ? (Object) text.charAt(0) : null;
        }
        if (literal instanceof Double) {
            float narrow = ((Double) literal).floatValue();
            return type == Float.class && Float.isFinite(narrow) == Double.isFinite((Double) literal) ? narrow : null;
        }
        return isWhole(literal) ? wholeAs(type, ((Number) literal).longValue()) : null;
    }

    private static Object wholeAs(Class<?> type, long number) {
        if (type == Long.class) {
            return number;
        }
        if (type == Integer.class && number == (int) number) {
            return (int) number;
        }
        if (type == Short.class && number == (short) number) {
            return (short) number;
        }
        return type == Byte.class && number == (byte) number ? (Object) (byte) number : null;
    }
}
