package jdk.internal.host;

import java.util.Arrays;
import java.util.Objects;

/** What the call sites of records and of pattern switches do. bytecode/call_sites.c writes the code that calls it. */
final class CallSites {
    private CallSites() {
    }

    /** The names are separated by semicolons. */
    static String toString(Object record, String names, Object[] components) {
        StringBuilder text = new StringBuilder(record.getClass().getSimpleName()).append('[');
        String[] each = names.split(";");
        for (int i = 0; i < components.length; i++) {
            text.append(i > 0 ? ", " : "").append(each[i]).append('=').append(components[i]);
        }
        return text.append(']').toString();
    }

    static int hashCode(Object[] components) {
        int hash = 0;
        for (Object component : components) {
            hash = hash * 31 + Objects.hashCode(component);
        }
        return hash;
    }

    static boolean equals(Object[] components, Object[] others) {
        return Arrays.equals(components, others);
    }

    /** The first label from `start` on that the value matches; -1 for null, and the number of labels for none. */
    static int choose(Object value, int start, Object[] labels, boolean namesConstants) {
        if (value == null) {
            return -1;
        }
        int index = start;
        while (index < labels.length && !matches(value, labels[index], namesConstants)) {
            index++;
        }
        return index;
    }

    /** A constant of an enum is labelled by its name, or by its class's name and its own. */
    private static boolean matches(Object value, Object label, boolean namesConstants) {
        if (label instanceof Class<?> type) {
            return type.isInstance(value);
        }
        if (label instanceof Object[] names) {
            return value instanceof Enum<?> constant && constant.getDeclaringClass().getName().equals(names[0])
                    && constant.name().equals(names[1]);
        }
        if (label instanceof Integer number) {
            return value instanceof Character letter ? letter.charValue() == number
                    : value instanceof Number other && other.intValue() == number;
        }
        return label.equals(namesConstants ? ((Enum<?>) value).name() : value);
    }
}
