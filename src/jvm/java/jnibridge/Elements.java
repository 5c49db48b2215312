package jnibridge;

import static jnibridge.NumberOrder.isNumber;
import static jnibridge.NumberOrder.isWhole;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Gives a PHP scalar the class that a collection has for it: PHP has one int, where Java has four boxes that never equal
 * each other. A "literal" is the scalar as it would be boxed if nothing were known, and an "entry" is a collection's
 * element or a map's key.
 */
final class Elements {
    /** The roles of src/bridge/generics/roles.h. */
    private static final int FIND = 1;
    private static final int STORE = 2;
    private static final int FIND_ALL = 3;
    private static final int STORE_ALL = 4;
    private static final int FIND_VALUE = 5;
    private static final int VALUE = 6;
    private static final int FIND_OFFSET = 7;
    private static final int STORE_OFFSET = 8;
    private static final int PRODUCER = 9;
    private static final int REPLACEMENT = 11;

    /** How a collection finds its entries. Only a table's contains() is known to be cheap, and to run no other code. */
    private static final int TABLE = 0;
    private static final int SORTED = 1;
    private static final int LIST = 2;
    private static final int QUEUE = 3;
    private static final int UNKNOWN = 4;

    /** Beyond this many literals, indexing a list is cheaper than scanning it for each. */
    private static final int MOST_SCANS = 16;

    private static final Class<?>[] SCALARS = {
        Integer.class, Long.class, Short.class, Byte.class, Float.class, Character.class, String.class,
    };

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
                return reviseAll(indexed(subject, literal), FIND_ALL, literal);
            case STORE_ALL:
                return reviseAll(subject, STORE, literal);
            default:
                return revise(subject, role, key, literal);
        }
    }

    /** The entry that a literal stands for, in whichever box; else the literal. */
    static Object boxedAsIn(Collection<?> entries, Object literal) {
        return isWhole(literal) ? orElse(find(entries, FIND, literal), literal) : literal;
    }

    /** A scalar that the collection holds, or null. For a producer it is one that its results should resemble. */
    static Object sample(Object subject, int role, Object key) {
        try {
            Object sample = role == PRODUCER && subject instanceof Map ? sampleValue((Map<?, ?>) subject, key)
                                                                       : sampleEntry(subject, shapeOf(subject));
            if (role != PRODUCER) {
                return isScalar(sample) ? sample : null;
            }
            return isWhole(sample) || sample instanceof Character ? sample : null;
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
        if (subject instanceof Hashtable) {
            return TABLE;
        }
        return subject instanceof Queue ? QUEUE : UNKNOWN;
    }

    private static boolean isFromJdk(Object subject) {
        return subject.getClass().getClassLoader() == null;
    }

    /** Whether the collection's own contains() passes every element too, as that of a map's values() does. */
    private static boolean isScanned(Object subject, int shape) {
        if (shape == UNKNOWN) {
            return subject instanceof AbstractCollection && !(subject instanceof Set) && isFromJdk(subject);
        }
        return shape == LIST || shape == QUEUE;
    }

    private static boolean isMap(Object subject) {
        return subject instanceof HashMap || !(subject instanceof AbstractCollection) && subject instanceof Map;
    }

    /** The subject or, where many literals would each scan it, a table of its scalars. */
    private static Object indexed(Object subject, Object literals) {
        boolean areMany = literals instanceof Collection && ((Collection<?>) literals).size() > MOST_SCANS;
        if (!areMany || !isScanned(subject, shapeOf(subject))) {
            return subject;
        }
        Set<Object> scalars = new HashSet<>();
        try {
            for (Object element : (Collection<?>) subject) {
                if (isScalar(element)) {
                    scalars.add(element);
                }
            }
        } catch (RuntimeException unable) {
            // See revise().
        }
        return scalars;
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
                map.put(key, revise(subject, role == FIND_ALL ? FIND_VALUE : VALUE, key, entry.getValue()));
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
            if (role == REPLACEMENT) {
                return orElse(resembling(key, literal), literal);
            }
            if (role == FIND_VALUE) {
                Map<?, ?> map = (Map<?, ?>) subject;
                return key == null ? scan(map.values(), literal) : findValue(map, key, literal);
            }
            return orElse(reviseEntry(subject, role, literal), literal);
        } catch (RuntimeException unable) {
            return literal;
        }
    }

    private static boolean finds(int role) {
        return role == FIND || role == FIND_ALL || role == FIND_OFFSET;
    }

    private static Object reviseEntry(Object subject, int role, Object literal) {
        int shape = shapeOf(subject);
        if (shape == TABLE) {
            Object found = find(subject, role, literal);
            return found != null || finds(role) ? found : made(sampleEntry(subject, shape), role, literal);
        }
        if (finds(role) && isScanned(subject, shape)) {
            return scan((Collection<?>) subject, literal);
        }
        Object sample = sampleEntry(subject, shape);
        if (shape == SORTED) {
            return comparableWith(subject, sample, role, literal);
        }
        boolean isKeyed = shape == UNKNOWN && (subject instanceof Set || subject instanceof Map);
        if (isKeyed || finds(role)) {
            return findSparingly(subject, isKeyed, sample, role, literal);
        }
        return resembling(sample, literal);
    }

    /** Each question to an unknown collection may run its comparator or function, so one is asked only in doubt. */
    private static Object findSparingly(Object subject, boolean isKeyed, Object sample, int role, Object literal) {
        Object alike = sample == null ? null : spelled(sample.getClass(), literal, isMap(subject), role);
        if (alike != null && alike.getClass() == literal.getClass()) {
            return literal;
        }
        if (isNumber(sample) || !isKeyed) {
            return alike == null || contains(subject, literal) ? literal : alike;
        }
        Object found = find(subject, role, literal);
        if (found != null) {
            return found;
        }
        if (refuses(subject, literal)) {
            return alike != null ? alike : firstAccepted(subject, role, literal);
        }
        return finds(role) ? null : made(sample, role, literal);
    }

    /** A map that is made for one box, as a database's may be, refuses the others even while it is empty. */
    private static Object firstAccepted(Object subject, int role, Object literal) {
        for (Class<?> type : SCALARS) {
            Object candidate = spelled(type, literal, isMap(subject), role);
            if (candidate != null && !refuses(subject, candidate)) {
                return candidate;
            }
        }
        return null;
    }

    /** A new entry of a table. */
    private static Object made(Object sample, int role, Object literal) {
        return sample == null ? null : spelled(sample.getClass(), literal, role == STORE_OFFSET, role);
    }

    private static Object comparableWith(Object sorted, Object sample, int role, Object literal) {
        Object alike = sample == null ? null : spelled(sample.getClass(), literal, isMap(sorted), role);
        boolean needsProbe = alike == null && (role == FIND || role == FIND_OFFSET) && isNumber(sample) && isNumber(literal);
        return needsProbe && takesProbes(sorted) ? new NumberOrder.Probe(literal) : alike;
    }

    /** In natural order, the JDK's collections ask the entry that is looked for to do the comparing. */
    private static boolean takesProbes(Object sorted) {
        Object order = isMap(sorted) ? ((SortedMap<?, ?>) sorted).comparator() : ((SortedSet<?>) sorted).comparator();
        return order == null && isFromJdk(sorted);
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

    /** The entry that the literal stands for, or null. */
    private static Object find(Object subject, int role, Object literal) {
        if (contains(subject, literal)) {
            return literal;
        }
        boolean isMap = isMap(subject);
        for (Class<?> type : SCALARS) {
            Object candidate = type == literal.getClass() ? null : spelled(type, literal, isMap, role);
            if (candidate != null && contains(subject, candidate)) {
                return candidate;
            }
        }
        return null;
    }

    /** Asks the entries, since get() would count as a use in a map that keeps them in order of access. */
    private static Object findValue(Map<?, ?> map, Object key, Object literal) {
        for (Class<?> type : SCALARS) {
            Object candidate = as(type, literal);
            if (candidate != null && map.entrySet().contains(new AbstractMap.SimpleEntry<>(key, candidate))) {
                return candidate;
            }
        }
        return literal;
    }

    /** Null if the entry is refused: a sorted collection behind a wrapper throws for what others just lack. */
    private static Boolean ask(Object subject, Object entry) {
        try {
            return isMap(subject) ? ((Map<?, ?>) subject).containsKey(entry) : ((Collection<?>) subject).contains(entry);
        } catch (ClassCastException wrongClass) {
            return null;
        }
    }

    private static boolean contains(Object subject, Object entry) {
        return Boolean.TRUE.equals(ask(subject, entry));
    }

    private static boolean refuses(Object subject, Object entry) {
        return ask(subject, entry) == null;
    }

    /** Some maps make a value for whatever get() asks for. */
    private static Object valueAt(Map<?, ?> map, Object key) {
        return map.getClass() == HashMap.class || map.containsKey(key) ? map.get(key) : null;
    }

    private static Object sampleValue(Map<?, ?> map, Object key) {
        return key == null ? Samples.first(map.values(), false) : valueAt(map, key);
    }

    static Object sampleEntry(Object subject) {
        return sampleEntry(subject, shapeOf(subject));
    }

    private static Object sampleEntry(Object subject, int shape) {
        switch (shape) {
            case LIST:
                return sampleEnds((List<?>) subject);
            case QUEUE:
                return ((Queue<?>) subject).peek();
            default:
                boolean mayBeTable = shape == TABLE || shape == UNKNOWN && isFromJdk(subject);
                return mayBeTable ? Samples.of(subject, isMap(subject)) : Samples.first(subject, isMap(subject));
        }
    }

    /** A list whose ends differ has no one type. */
    private static Object sampleEnds(List<?> list) {
        int size = list.size();
        Object first = size == 0 ? null : list.get(0);
        Object last = size < 2 ? null : list.get(size - 1);
        return first == null || last == null || first.getClass() == last.getClass() ? orElse(first, last) : null;
    }

    private static Object orElse(Object preferred, Object other) {
        return preferred != null ? preferred : other;
    }

    static boolean isScalar(Object value) {
        return isNumber(value) || value instanceof String || value instanceof Character;
    }

    private static Object resembling(Object sample, Object literal) {
        return sample == null ? null : as(sample.getClass(), literal);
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
            return type == Float.class && literal.equals((double) narrow) ? narrow : null;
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
