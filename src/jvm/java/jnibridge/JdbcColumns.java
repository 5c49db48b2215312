package jnibridge;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What PDO tells of a result's columns. Most drivers' metadata dies with the result, so it is copied. */
final class JdbcColumns {
    /** PDO's PARAM_ types. */
    private static final int INT = 1;
    private static final int STRING = 2;
    private static final int LOB = 3;
    private static final int BOOL = 5;

    private static final class Column {
        final int type;
        final String typeName;
        final int precision;
        final int scale;
        final String table;
        final boolean isRequired;
        final boolean isAutoIncrement;

        Column(ResultSetMetaData columns, int index) throws SQLException {
            type = columns.getColumnType(index);
            typeName = columns.getColumnTypeName(index);
            precision = columns.getPrecision(index);
            scale = columns.getScale(index);
            table = columns.getTableName(index);
            isRequired = columns.isNullable(index) == ResultSetMetaData.columnNoNulls;
            isAutoIncrement = columns.isAutoIncrement(index);
        }
    }

    final String[] labels;
    private final ResultSetMetaData metadata;
    private Column[] copies;
    private SQLException failure;

    JdbcColumns(ResultSetMetaData metadata, boolean isKept) throws SQLException {
        this.metadata = metadata;
        labels = new String[metadata.getColumnCount()];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = String.valueOf(metadata.getColumnLabel(i + 1));
        }
        if (!isKept) {
            copy();
        }
    }

    /** A driver that cannot describe columns can still read them. */
    private void copy() {
        copies = new Column[labels.length];
        try {
            for (int i = 0; i < copies.length; i++) {
                copies[i] = new Column(metadata, i + 1);
            }
        } catch (SQLException | RuntimeException untold) {
            failure = JdbcErrors.asSqlException(untold);
        }
    }

    /** With the keys of getColumnMeta(), for which `len` is JDBC's precision and `precision` its scale. */
    Map<String, Object> describe(int position) throws SQLException {
        if (failure != null) {
            throw failure;
        }
        Column column = copies == null ? new Column(metadata, position + 1) : copies[position];
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("native_type", column.typeName);
        facts.put("jdbc:type", column.type);
        facts.put("pdo_type", pdoType(column));
        facts.put("flags", flags(column));
        if (column.table != null && !column.table.isEmpty()) {
            facts.put("table", column.table);
        }
        facts.put("len", column.precision);
        facts.put("precision", column.scale);
        return facts;
    }

    private static List<String> flags(Column column) {
        List<String> flags = new ArrayList<>();
        if (column.isRequired) {
            flags.add("not_null");
        }
        if (column.isAutoIncrement) {
            flags.add("auto_increment");
        }
        if (pdoType(column) == LOB) {
            flags.add("blob");
        }
        return flags;
    }

    private static int pdoType(Column column) {
        switch (column.type) {
            case Types.TINYINT:
            case Types.SMALLINT:
            case Types.INTEGER:
            case Types.BIGINT:
                return INT;
            case Types.BINARY:
            case Types.VARBINARY:
            case Types.LONGVARBINARY:
            case Types.BLOB:
                return LOB;
            case Types.BOOLEAN:
                return BOOL;
            case Types.BIT:
                return "bool".equals(column.typeName) ? BOOL : INT;
            default:
                return STRING;
        }
    }
}
