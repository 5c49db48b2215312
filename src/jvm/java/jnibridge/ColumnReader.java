package jnibridge;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads one column of any driver's ResultSet, as values that BulkWriter turns into PHP's own. Where a typed read would
 * fail or change a value, it gives the driver's text. Subclasses serve the drivers whose text is not to be trusted.
 */
class ColumnReader {
    /** An array's ResultSet has the subscript in its first column. */
    private static final int ELEMENT_COLUMN = 2;

    /** From here on, floats are whole numbers with gaps between them. */
    private static final float LEAST_GREAT_FLOAT = 1 << 24;

    /** A number of so few digits comes back from a float unchanged. */
    private static final int SAFE_FLOAT_DIGITS = 6;

    final ResultSet rows;
    final int index;

    /** Whether a timestamp has a zone. Null until that matters. */
    Boolean isZoned;

    /** Whether the caller takes a Blob or a Clob as it is, and text as its bytes in UTF-8 where the driver has those. */
    boolean isRaw;

    private boolean lacksJavaTime;

    ColumnReader(ResultSet rows, int index) {
        this.rows = rows;
        this.index = index;
    }

    /** A connection pool wraps the ResultSet but not its metadata, so that is what names the driver. */
    static ColumnReader of(ResultSet rows, ResultSetMetaData columns, int index) throws SQLException {
        switch (Vendor.of(columns)) {
            case POSTGRES:
                return new PostgresColumnReader(rows, columns, index);
            case MARIADB:
            case MYSQL:
                return new MariaDbColumnReader(rows, columns, index);
            default:
                return new ColumnReader(rows, index);
        }
    }

    static ColumnReader[] allOf(ResultSet rows, ResultSetMetaData columns) throws SQLException {
        ColumnReader[] readers = new ColumnReader[columns.getColumnCount()];
        for (int i = 0; i < readers.length; i++) {
            readers[i] = of(rows, columns, i + 1);
        }
        return readers;
    }

    /** The value in the current row. */
    Object read() throws SQLException {
        Object value;
        try {
            value = rows.getObject(index);
        } catch (SQLException | RuntimeException failure) {
            String text = textOrNull();
            if (text == null) {
                throw failure;
            }
            return text;
        }
        if (value instanceof String || value instanceof Integer || value instanceof Long || value == null) {
            return value;
        }
        return value instanceof java.util.Date ? readDate((java.util.Date) value) : convert(value);
    }

    private String textOrNull() {
        try {
            return rows.getString(index);
        } catch (SQLException | RuntimeException failure) {
            return null;
        }
    }

    private Object convert(Object value) throws SQLException {
        boolean isLeft = isRaw && (value instanceof Clob || value instanceof Blob);
        Object plain = isLeft ? value : plain(value);
        if (plain == null) {
            plain = textOrNull();
        }
        return plain == null ? value : plain;
    }

    /** The old date classes shift a time that the zone skips and a day before 1582, and Time has no fraction. */
    private Object readDate(java.util.Date value) throws SQLException {
        Class<? extends Temporal> type = javaTimeClass(value);
        if (!lacksJavaTime) {
            try {
                Temporal exact = rows.getObject(index, type);
                if (exact != null) {
                    return TimeText.of(exact);
                }
            } catch (SQLException | RuntimeException | AbstractMethodError failure) {
                // The text tells whether the fault is this value's or the driver's.
            }
        }
        String text = textOrNull();
        if (text != null && !text.equals(value.toString())) {
            return text;
        }
        lacksJavaTime = true;
        if (type == OffsetDateTime.class) {
            return TimeText.of(OffsetDateTime.ofInstant(value.toInstant(), ZoneId.systemDefault()));
        }
        return plain(value);
    }

    private Class<? extends Temporal> javaTimeClass(java.util.Date value) throws SQLException {
        if (value instanceof java.sql.Date) {
            return LocalDate.class;
        }
        if (value instanceof java.sql.Time) {
            return LocalTime.class;
        }
        if (isZoned == null) {
            ResultSetMetaData columns = rows.getMetaData();
            isZoned = columns.getColumnType(index) == Types.TIMESTAMP_WITH_TIMEZONE
                || "timestamptz".equalsIgnoreCase(columns.getColumnTypeName(index));
        }
        return isZoned ? OffsetDateTime.class : LocalDateTime.class;
    }

    /** Null for a class that only the driver knows. */
    private Object plain(Object value) throws SQLException {
        if (value instanceof Double || value instanceof Boolean || value instanceof Short || value instanceof Byte
            || value instanceof String || value instanceof Integer || value instanceof Long) {
            return value;
        }
        if (value instanceof BigDecimal) {
            return ((BigDecimal) value).toPlainString();
        }
        if (value instanceof BigInteger) {
            return integer((BigInteger) value);
        }
        if (value instanceof Float) {
            return widen((Float) value);
        }
        if (value instanceof Timestamp) {
            return TimeText.of(((Timestamp) value).toLocalDateTime());
        }
        if (value instanceof Temporal) {
            return TimeText.of((Temporal) value);
        }
        if (value instanceof java.util.Date) {
            return value.toString();
        }
        if (value instanceof Clob) {
            return whole((Clob) value);
        }
        if (value instanceof Blob) {
            return whole((Blob) value);
        }
        if (value instanceof SQLXML) {
            return ((SQLXML) value).getString();
        }
        if (value instanceof Array) {
            return readArray((Array) value);
        }
        if (value instanceof Object[]) {
            return plainElements((Object[]) value);
        }
        return value.getClass().isArray() || value instanceof ResultSet ? value : null;
    }

    /** Some drivers refuse position 1 in an empty LOB. */
    static String whole(Clob clob) throws SQLException {
        int length = Math.toIntExact(clob.length());
        return length == 0 ? "" : clob.getSubString(1, length);
    }

    static byte[] whole(Blob blob) throws SQLException {
        int length = Math.toIntExact(blob.length());
        return length == 0 ? new byte[0] : blob.getBytes(1, length);
    }

    /** The double with the float's shortest digits. Before JDK 19, toString() gives 3.0000001E10 for 3e10. */
    private static double widen(float value) {
        if (Math.abs(value) < LEAST_GREAT_FLOAT || !Float.isFinite(value)) {
            return Double.parseDouble(Float.toString(value));
        }
        BigDecimal exact = new BigDecimal(value);
        for (int digits = SAFE_FLOAT_DIGITS; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits));
            if (rounded.floatValue() == value) {
                return rounded.doubleValue();
            }
        }
    }

    /** A PHP int if it fits, and otherwise its digits. */
    static Object integer(BigInteger number) {
        return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number.toString();
    }

    /** Whether getArray() keeps the values of an array's elements. */
    boolean hasSimpleElements(Array array) throws SQLException {
        switch (array.getBaseType()) {
            case Types.BOOLEAN:
            case Types.TINYINT:
            case Types.SMALLINT:
            case Types.INTEGER:
            case Types.BIGINT:
            case Types.REAL:
            case Types.FLOAT:
            case Types.DOUBLE:
            case Types.DECIMAL:
            case Types.CHAR:
            case Types.VARCHAR:
                return true;
            default:
                return false;
        }
    }

    /** Other elements are read as a column is, which is slower. */
    final Object readArray(Array array) throws SQLException {
        ResultSet elements = hasSimpleElements(array) ? null : elementRows(array);
        if (elements == null) {
            return plain(array.getArray());
        }
        try (elements) {
            ColumnReader reader = of(elements, elements.getMetaData(), ELEMENT_COLUMN);
            List<Object> list = new ArrayList<>();
            while (elements.next()) {
                list.add(reader.read());
            }
            return list;
        }
    }

    /** Null if the array has no such view, as in the JDK's row sets. */
    private static ResultSet elementRows(Array array) {
        try {
            return array.getResultSet();
        } catch (SQLException | UnsupportedOperationException unsupported) {
            return null;
        }
    }

    private Object[] plainElements(Object[] elements) throws SQLException {
        Object[] converted = new Object[elements.length];
        for (int i = 0; i < elements.length; i++) {
            if (elements[i] != null) {
                Object plain = plain(elements[i]);
                converted[i] = plain == null ? elements[i].toString() : plain;
            }
        }
        return converted;
    }
}
