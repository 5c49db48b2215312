package jnibridge;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Builds collections from the stream that a PHP array was written to. */
final class BulkReader {
    private final char[] units;
    private final Object[] objects;
    private int position;
    private int nextObject;

    private BulkReader(char[] units, Object[] objects) {
        this.units = units;
        this.objects = objects;
    }

    @SuppressWarnings("unchecked")
    static Object read(char[] units, Object[] objects, Class<?> type) throws ReflectiveOperationException {
        Object value = new BulkReader(units, objects).readValue();
        if (value.getClass() == type) {
            return value;
        }
        if (type.isArray()) {
            List<?> list = (List<?>) value;
            return list.toArray((Object[]) Array.newInstance(type.getComponentType(), list.size()));
        }
        Object container = type.getConstructor().newInstance();
        if (container instanceof Collection) {
            ((Collection<Object>) container).addAll((List<?>) value);
            return container;
        }
        Map<?, ?> entries = value instanceof Map ? (Map<?, ?>) value : byIndex((List<?>) value);
        if (container instanceof Properties) {
            putAsText((Properties) container, entries);
        } else {
            ((Map<Object, Object>) container).putAll(entries);
        }
        return container;
    }

    /** getProperty() passes over any value that is no String, as if it were absent. */
    private static void putAsText(Properties properties, Map<?, ?> entries) {
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            Object value = entry.getValue();
            if (value != null) {
                boolean isScalar = value instanceof Number || value instanceof Boolean;
                properties.put(entry.getKey().toString(), isScalar ? value.toString() : value);
            }
        }
    }

    private static Map<Object, Object> byIndex(List<?> list) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Object element : list) {
            map.put(map.size(), element);
        }
        return map;
    }

    private int readInt() {
        return units[position++] | units[position++] << 16;
    }

    private long readLong() {
        return readInt() & 0xFFFFFFFFL | (long) readInt() << 32;
    }

    private Object readValue() {
        switch (units[position++]) {
            case BulkTags.FALSE:
                return Boolean.FALSE;
            case BulkTags.TRUE:
                return Boolean.TRUE;
            case BulkTags.INT:
                return readInt();
            case BulkTags.LONG:
                return readLong();
            case BulkTags.DOUBLE:
                return Double.longBitsToDouble(readLong());
            case BulkTags.STRING:
                return readString();
            case BulkTags.OBJECT:
                return objects[nextObject++];
            case BulkTags.LIST:
                return readList();
            case BulkTags.MAP:
                return readMap();
            default:
                return null;
        }
    }

    private String readString() {
        int length = readInt();
        position += length;
        return new String(units, position - length, length);
    }

    private List<Object> readList() {
        List<Object> list = new ArrayList<>(readInt());
        while (units[position] != BulkTags.END) {
            list.add(readValue());
        }
        position++;
        return list;
    }

    private Map<Object, Object> readMap() {
        int size = readInt();
        Map<Object, Object> map = new LinkedHashMap<>(size + size / 3 + 1);
        while (units[position] != BulkTags.END) {
            map.put(readValue(), readValue());
        }
        position++;
        return map;
    }
}
