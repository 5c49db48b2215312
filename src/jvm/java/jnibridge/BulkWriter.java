package jnibridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Writes a collection, map or array to the stream that becomes a PHP array, a chunk at a time. */
class BulkWriter {
    static final int HEADER_UNITS = 2;
    private static final int LEAST_CHUNK_ROOM = 256;
    private static final int CHUNK_UNITS = 16 * 1024;

    /** A container that is being written. */
    static final class Level {
        final Iterator<?> items;
        final boolean isMap;
        final Level outer;

        Level(Iterator<?> items, boolean isMap, Level outer) {
            this.items = items;
            this.isMap = isMap;
            this.outer = outer;
        }
    }

    final List<Object> objects = new ArrayList<>();
    char[] units = new char[LEAST_CHUNK_ROOM];
    int position = HEADER_UNITS;
    Level level;

    BulkWriter() {
    }

    BulkWriter(Object container) {
        writeObject(container);
    }

    /** The next chunk, which starts with its length. The array is used again for the one after. */
    final char[] next() throws Exception {
        objects.clear();
        boolean goesOn = true;
        while (goesOn && position < CHUNK_UNITS) {
            goesOn = level == null ? writeMore() : writeItem();
        }
        return endChunk();
    }

    final char[] endChunk() {
        writeTag(BulkTags.MORE);
        units[0] = (char) position;
        units[1] = (char) (position >>> 16);
        position = HEADER_UNITS;
        return units;
    }

    /** What the last chunk's OBJECT tags stand for. */
    final Object[] objects() {
        return objects.toArray();
    }

    /** Called when no container is open. Returns false if there is nothing more to write. */
    boolean writeMore() throws Exception {
        return false;
    }

    final boolean writeItem() {
        if (!level.items.hasNext()) {
            level = level.outer;
            writeTag(BulkTags.END);
        } else if (level.isMap) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) level.items.next();
            writeKey(entry.getKey());
            writeValue(entry.getValue());
        } else {
            writeValue(level.items.next());
        }
        return true;
    }

    private void writeKey(Object key) {
        if (key instanceof Integer || key instanceof Long) {
            writeValue(key);
        } else {
            writeString(key == null ? "" : keyText(key));
        }
    }

    String keyText(Object key) {
        return key.toString();
    }

    final void writeValue(Object value) {
        if (value instanceof String) {
            writeString((String) value);
        } else if (value == null) {
            writeTag(BulkTags.NULL);
        } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            writeInt(BulkTags.INT, ((Number) value).intValue());
        } else if (value instanceof Long) {
            writeLong(BulkTags.LONG, (Long) value);
        } else if (value instanceof Double || value instanceof Float) {
            writeLong(BulkTags.DOUBLE, Double.doubleToRawLongBits(((Number) value).doubleValue()));
        } else if (value instanceof Boolean) {
            writeTag((Boolean) value ? BulkTags.TRUE : BulkTags.FALSE);
        } else {
            writeObject(value);
        }
    }

    private void writeObject(Object value) {
        Object container = value instanceof Object[] ? Arrays.asList((Object[]) value) : value;
        if (container instanceof Map) {
            Map<?, ?> map = (Map<?, ?>) container;
            writeInt(BulkTags.MAP, map.size());
            level = new Level(map.entrySet().iterator(), true, level);
        } else if (container instanceof Collection) {
            Collection<?> collection = (Collection<?>) container;
            writeInt(BulkTags.LIST, collection.size());
            level = new Level(collection.iterator(), false, level);
        } else {
            writeOther(value);
        }
    }

    /** Writes what is neither a scalar nor a container. */
    void writeOther(Object value) {
        writeTag(BulkTags.OBJECT);
        objects.add(value);
    }

    final void writeString(String text) {
        int length = text.length();
        writeInt(BulkTags.STRING, length);
        reserve(length);
        text.getChars(0, length, units, position);
        position += length;
    }

    final void writeTag(char tag) {
        reserve(1);
        units[position++] = tag;
    }

    final void writeInt(char tag, int number) {
        reserve(3);
        units[position] = tag;
        units[position + 1] = (char) number;
        units[position + 2] = (char) (number >>> 16);
        position += 3;
    }

    final void writeLong(char tag, long number) {
        writeInt(tag, (int) number);
        reserve(2);
        units[position++] = (char) (number >>> 32);
        units[position++] = (char) (number >>> 48);
    }

    final void reserve(int count) {
        if (count > units.length - position) {
            units = Arrays.copyOf(units, Math.max(Math.addExact(position, count), 2 * units.length));
        }
    }
}
