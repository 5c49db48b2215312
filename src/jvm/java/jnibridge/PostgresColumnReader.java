package jnibridge;

import java.sql.Array;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Set;

/**
 * Reads a column from PostgreSQL's driver. All but integers, floats, booleans, bytes, arrays and cursors is the
 * server's text.
 *
 * From a prepared statement's sixth run the server sends some types in binary, and the driver's text for those goes
 * through the old date classes. getBytes() still gives what the server sent, so that is decoded instead.
 */
final class PostgresColumnReader extends ColumnReader {
    private static final int BINARY_FORMAT = 1;
    private static final Set<String> SIMPLE_ELEMENTS =
        Set.of("bool", "int2", "int4", "int8", "oid", "float4", "float8", "bytea", "text", "varchar", "bpchar");

    private final int type;
    private final boolean isMoney;
    private final boolean isBinary;
    private boolean isPoints;
    private ZoneId zone;

    /** The first getColumnTypeName() for a table's column queries the server, so only what needs it asks. */
    PostgresColumnReader(ResultSet rows, ResultSetMetaData columns, int index) throws SQLException {
        super(rows, index);
        type = columns.getColumnType(index);
        isMoney = type == Types.DOUBLE && columns.isCurrency(index);
        isBinary = isBinary(columns, index);
        if (isBinary && type == Types.OTHER) {
            isPoints = columns.getColumnClassName(index).startsWith("org.postgresql.geometric.");
        }
        if (isBinary && (type == Types.TIMESTAMP || type == Types.TIMESTAMP_WITH_TIMEZONE)) {
            zone = columns.getColumnTypeName(index).equals("timestamptz") ? sessionZone(columns) : null;
        }
    }

    private static boolean isBinary(ResultSetMetaData columns, int index) throws SQLException {
        try {
            return columns.getClass().getMethod("getFormat", int.class).invoke(columns, index).equals(BINARY_FORMAT);
        } catch (ReflectiveOperationException failure) {
            throw new SQLException("The PostgreSQL driver does not tell the format of column " + index, failure);
        }
    }

    /** The zone in which the server would have written an instant. Any other gives the same instant. */
    private ZoneId sessionZone(ResultSetMetaData columns) throws SQLException {
        Statement statement = rows.getStatement();
        if (statement == null) {
            return ZoneOffset.UTC;
        }
        try {
            Class<?> own = columns.getClass().getClassLoader().loadClass("org.postgresql.PGConnection");
            Connection connection = statement.getConnection();
            Object name = own.getMethod("getParameterStatus", String.class).invoke(connection.unwrap(own), "TimeZone");
            return PostgresBinary.zone(String.valueOf(name));
        } catch (ReflectiveOperationException oldDriver) {
            return ZoneOffset.UTC;
        }
    }

    @Override
    Object read() throws SQLException {
        switch (type) {
            case Types.SMALLINT:
            case Types.INTEGER:
            case Types.BIGINT:
            case Types.REAL:
            case Types.BINARY:
                return super.read();
            case Types.DOUBLE:
                return isMoney ? rows.getString(index) : super.read();
            case Types.BIT:
            case Types.BOOLEAN:
                return booleanOrBits(rows.getString(index));
            case Types.ARRAY:
                return readListOrText();
            case Types.REF_CURSOR:
                // This runs the cursor's query, whose failure must not pass for a value.
                return rows.getObject(index);
            case Types.CHAR:
            case Types.VARCHAR:
                return readText();
            default:
                return isBinary ? readBinary() : readText();
        }
    }

    private Object readText() throws SQLException {
        return isRaw ? rows.getBytes(index) : rows.getString(index);
    }

    /** The driver gives both the same type. */
    private static Object booleanOrBits(String text) {
        boolean isBoolean = text != null && (text.startsWith("t") || text.startsWith("f"));
        return isBoolean ? (Object) text.startsWith("t") : text;
    }

    private String readBinary() throws SQLException {
        byte[] bytes = rows.getBytes(index);
        if (bytes == null) {
            return null;
        }
        switch (type) {
            case Types.DATE:
                return PostgresBinary.date(bytes);
            case Types.TIME:
            case Types.TIME_WITH_TIMEZONE:
                return PostgresBinary.time(bytes);
            case Types.TIMESTAMP:
            case Types.TIMESTAMP_WITH_TIMEZONE:
                return PostgresBinary.timestamp(bytes, zone);
            case Types.NUMERIC:
                String special = PostgresBinary.specialNumeric(bytes);
                return special == null ? rows.getBigDecimal(index).toPlainString() : special;
            default:
                return isPoints ? PostgresBinary.points(bytes) : rows.getString(index);
        }
    }

    /** A list would lose subscripts that do not start at 1. */
    private Object readListOrText() throws SQLException {
        Array array = rows.getArray(index);
        if (array == null) {
            return null;
        }
        if (isBinary) {
            String bounds = PostgresBinary.unusualBounds(rows.getBytes(index));
            return bounds == null ? readArray(array) : bounds + array;
        }
        String text = array.toString();
        return text.startsWith("{") ? readArray(array) : text;
    }

    @Override
    boolean hasSimpleElements(Array array) throws SQLException {
        return SIMPLE_ELEMENTS.contains(array.getBaseTypeName());
    }
}
