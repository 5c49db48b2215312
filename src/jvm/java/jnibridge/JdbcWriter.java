package jnibridge;

import java.lang.reflect.UndeclaredThrowableException;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Writes pages and replies for PDO: values that stand whole in one chunk, and need nothing more of the database. */
final class JdbcWriter extends BulkWriter {
    /** A writer that has grown beyond this does not keep its room. */
    private static final int KEPT_UNITS = 1 << 17;

    /** The units that have been written. */
    int length() {
        return position - HEADER_UNITS;
    }

    /** Returns this writer. */
    JdbcWriter clear() {
        position = HEADER_UNITS;
        level = null;
        objects.clear();
        if (units.length > KEPT_UNITS) {
            units = new char[KEPT_UNITS];
        }
        return this;
    }

    void beginList(int likelySize) {
        writeInt(BulkTags.LIST, likelySize);
    }

    /** Of the list that was begun first. */
    void setListSize(int size) {
        units[HEADER_UNITS + 1] = (char) size;
        units[HEADER_UNITS + 2] = (char) (size >>> 16);
    }

    void endList() {
        writeTag(BulkTags.END);
    }

    JdbcWriter write(Object value) throws SQLException {
        try {
            writeValue(value);
            while (level != null) {
                writeItem();
            }
        } catch (UndeclaredThrowableException failure) {
            throw JdbcErrors.asSqlException(failure.getCause());
        }
        return this;
    }

    void writeBytes(byte[] bytes, int length) {
        writeInt(BulkTags.BYTES, length);
        reserve(length / 2 + 1);
        char[] to = units;
        int start = position;
        for (int i = 0; i < length / 2; i++) {
            to[start + i] = (char) (bytes[2 * i] & 0xFF | bytes[2 * i + 1] << 8);
        }
        position += length / 2;
        if (length % 2 != 0) {
            units[position++] = (char) (bytes[length - 1] & 0xFF);
        }
    }

    /** Stands for a long value, whose pieces are these pages. */
    void writePieces(int firstPage, int count) {
        writeLong(BulkTags.PIECES, (long) firstPage << Integer.SIZE | count);
    }

    @Override
    void writeOther(Object value) {
        if (value instanceof byte[]) {
            writeBytes((byte[]) value, ((byte[]) value).length);
        } else if (value instanceof ResultSet) {
            try (ResultSet rows = (ResultSet) value) {
                writeValue(RowWriter.readAll(rows));
            } catch (SQLException failure) {
                throw new UndeclaredThrowableException(failure);
            }
        } else {
            super.writeOther(value);
        }
    }
}
