package jnibridge;

import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.format.DateTimeFormatter;

/** Writes a ResultSet's remaining rows, with each cell as PDO would give it. */
final class RowWriter extends BulkWriter {
    private final ResultSet rows;
    private final int columnCount;
    private final boolean[] lacksLocalType;
    private int column;
    private boolean ended;

    RowWriter(ResultSet rows) throws SQLException {
        ResultSetMetaData columns = rows.getMetaData();
        this.rows = rows;
        columnCount = columns.getColumnCount();
        lacksLocalType = new boolean[1 + columnCount];
        column = columnCount;
        writeInt(BulkTags.TABLE, columnCount);
        for (int i = 1; i <= columnCount; i++) {
            writeString(String.valueOf(columns.getColumnLabel(i)));
        }
    }

    @Override
    boolean writeMore() throws SQLException {
        if (ended) {
            return false;
        }
        if (column == columnCount) {
            ended = columnCount == 0 || !rows.next();
            column = 0;
        }
        if (ended) {
            writeTag(BulkTags.END);
        } else {
            writeValue(readCell(++column));
        }
        return !ended;
    }

    private Object readCell(int index) throws SQLException {
        Object value = rows.getObject(index);
        if (value instanceof String || value instanceof Integer || value instanceof Long || value == null) {
            return value;
        }
        if (value instanceof Timestamp) {
            return plain(readLocal(index, LocalDateTime.class, value));
        }
        if (value instanceof java.sql.Date) {
            return plain(readLocal(index, LocalDate.class, value));
        }
        return plain(value instanceof java.sql.Time ? readLocal(index, LocalTime.class, value) : value);
    }

    /** The old date classes shift a time that the default zone skips and a day before 1582, and Time has no fraction. */
    private Object readLocal(int index, Class<?> type, Object value) {
        try {
            return lacksLocalType[index] ? value : rows.getObject(index, type);
        } catch (SQLException | AbstractMethodError unsupported) {
            lacksLocalType[index] = true;
            return value;
        }
    }

    private static Object plain(Object value) throws SQLException {
        if (value instanceof BigDecimal) {
            return ((BigDecimal) value).toPlainString();
        }
        if (value instanceof Float) {
            return Double.valueOf(value.toString());
        }
        if (value == null || value instanceof Double || value instanceof Boolean || value instanceof Long
            || value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return value;
        }
        // Some drivers refuse position 1 in an empty LOB.
        if (value instanceof Clob) {
            int length = Math.toIntExact(((Clob) value).length());
            return length == 0 ? "" : ((Clob) value).getSubString(1, length);
        }
        if (value instanceof Blob) {
            int length = Math.toIntExact(((Blob) value).length());
            return length == 0 ? "" : ((Blob) value).getBytes(1, length);
        }
        if (value instanceof SQLXML) {
            return ((SQLXML) value).getString();
        }
        if (value instanceof Array) {
            return plain(((Array) value).getArray());
        }
        if (value instanceof Object[]) {
            return plainElements((Object[]) value);
        }
        return value.getClass().isArray() || value instanceof ResultSet ? value : text(value);
    }

    private static Object[] plainElements(Object[] elements) throws SQLException {
        Object[] plain = new Object[elements.length];
        for (int i = 0; i < elements.length; i++) {
            plain[i] = plain(elements[i]);
        }
        return plain;
    }

    private static String text(Object value) {
        if (value instanceof Timestamp) {
            return text(((Timestamp) value).toLocalDateTime());
        }
        if (value instanceof LocalDateTime) {
            return ((LocalDateTime) value).toLocalDate() + " " + text(((LocalDateTime) value).toLocalTime());
        }
        if (value instanceof OffsetDateTime) {
            return ((OffsetDateTime) value).toLocalDate() + " " + text(((OffsetDateTime) value).toOffsetTime());
        }
        if (value instanceof OffsetTime) {
            return text(((OffsetTime) value).toLocalTime()) + ((OffsetTime) value).getOffset().getId().replace("Z", "+00:00");
        }
        if (value instanceof LocalTime) {
            LocalTime time = (LocalTime) value;
            boolean isWholeMinute = time.getSecond() == 0 && time.getNano() == 0;
            return time.getNano() != 0 ? DateTimeFormatter.ISO_LOCAL_TIME.format(time) : time + (isWholeMinute ? ":00" : "");
        }
        return value.toString();
    }
}
