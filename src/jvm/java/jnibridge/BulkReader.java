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
    /** JB_BULK_SMALL_BOX, plus each jb_type. */
    private static final char BOOLEAN = 0x100;
    private static final char BYTE = 0x101;
    private static final char CHARACTER = 0x102;
    private static final char SHORT = 0x103;
    private static final char INTEGER = 0x104;
    private static final char FLOAT = 0x106;

    /** Two of an array's keys have become one, as '1' and '01' do as numbers. PHP makes a ValueError of it. */
    static final class SameKey extends RuntimeException {
        private static final long serialVersionUID = 1;

        SameKey(Object key) {
            super(String.valueOf(key));
        }
    }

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
        if (container instanceof Properties) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                putAsText((Properties) container, entry.getKey(), entry.getValue());
            }
        } else {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                putNew((Map<Object, Object>) container, entry.getKey(), entry.getValue());
            }
        }
        return container;
    }

    private static void putNew(Map<Object, Object> map, Object key, Object value) {
        int size = map.size();
        map.put(key, value);
        if (map.size() == size) {
            throw new SameKey(key);
        }
    }

    /** getProperty() passes over any value that is no String, as if it were absent. */
    static void putAsText(Properties properties, Object key, Object value) {
        if (value == null) {
            properties.remove(asText(key));
        } else {
            properties.put(asText(key), asText(value));
        }
    }

    private static Object asText(Object value) {
        return value instanceof Number || value instanceof Boolean ? value.toString() : value;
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
            case BOOLEAN:
                return readInt() != 0;
            case BYTE:
                return (byte) readInt();
            case CHARACTER:
                return (char) readInt();
            case SHORT:
                return (short) readInt();
            case FLOAT:
                return Float.intBitsToFloat(readInt());
            case INTEGER:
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
            putNew(map, readValue(), readValue());
        }
        position++;
        return map;
    }
}
