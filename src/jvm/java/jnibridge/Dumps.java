package jnibridge;

import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads objects for src/bridge/dumps/dumps.c. */
final class Dumps {
    private static final Set<Class<?>> SCALARS = Set.of(String.class, Boolean.class, Character.class, Byte.class,
        Short.class, Integer.class, Long.class, Float.class, Double.class);

    /** Orders a set's elements, or a map's entries by key. */
    private static final class ByHash implements Comparator<Object> {
        @Override
        public int compare(Object left, Object right) {
            return Integer.compare(hash(left), hash(right));
        }

        private static int hash(Object item) {
            return Objects.hashCode(item instanceof Map.Entry ? ((Map.Entry<?, ?>) item).getKey() : item);
        }
    }

    private Dumps() {
    }

    /**
     * What a collection, map, entry or Optional holds; a key comes before its value. With {@code inFixedOrder}, equal
     * sets and maps are read in one order, so that the same occurrence of a shared object is the first. Null
     * if that would be more than {@code limit} objects.
     */
    static Object[] contents(Object container, boolean inFixedOrder, int limit) {
        if (sizeOf(container) > limit) {
            return null;
        }
        if (container instanceof Map) {
            return keysAndValues(((Map<?, ?>) container).entrySet(), inFixedOrder);
        }
        if (container instanceof Collection) {
            Object[] elements = new ArrayList<Object>((Collection<?>) container).toArray();
            if (inFixedOrder && container instanceof Set) {
                Arrays.sort(elements, new ByHash());
            }
            return elements;
        }
        if (container instanceof Map.Entry) {
            return keysAndValues(List.of((Map.Entry<?, ?>) container), false);
        }
        Object content = Plain.content(container);
        return content == null ? new Object[0] : new Object[] {content};
    }

    private static long sizeOf(Object container) {
        if (container instanceof Map) {
            return 2L * ((Map<?, ?>) container).size();
        }
        return container instanceof Collection ? ((Collection<?>) container).size() : 1;
    }

    /** Whether it is a list, set or map of nothing but strings, boxes, enum constants and nulls. */
    static boolean isFlat(Object container) {
        if (container instanceof Map) {
            return areScalars(((Map<?, ?>) container).keySet()) && areScalars(((Map<?, ?>) container).values());
        }
        return (container instanceof List || container instanceof Set) && areScalars((Collection<?>) container);
    }

    private static boolean areScalars(Collection<?> values) {
        for (Object value : values) {
            if (value != null && !(value instanceof Enum) && !SCALARS.contains(value.getClass())) {
                return false;
            }
        }
        return true;
    }

    private static Object[] keysAndValues(Iterable<? extends Map.Entry<?, ?>> source, boolean inFixedOrder) {
        List<Map.Entry<?, ?>> entries = new ArrayList<>();
        for (Map.Entry<?, ?> entry : source) {
            // Some maps use one entry object for every step.
            entries.add(new SimpleImmutableEntry<Object, Object>(entry));
        }
        if (inFixedOrder) {
            entries.sort(new ByHash());
        }
        List<Object> flat = new ArrayList<>();
        for (Map.Entry<?, ?> entry : entries) {
            flat.add(entry.getKey());
            flat.add(entry.getValue());
        }
        return flat.toArray();
    }

    /** The object's string, less what differs between equal objects: an identity, or what a Calendar has worked out. */
    static String steadyString(Object object) {
        if (object instanceof Calendar) {
            Calendar copy = (Calendar) ((Calendar) object).clone();
            copy.setLenient(true);
            return copy.toInstant() + " " + copy.getTimeZone().getID();
        }
        String identity = "@" + Integer.toHexString(System.identityHashCode(object));
        return String.valueOf(object.toString()).replace(identity, "");
    }
}
