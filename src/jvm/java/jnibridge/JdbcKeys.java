package jnibridge;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;

/** Finds an insert's id among the keys that the driver says it has generated. */
final class JdbcKeys {
    /** What PHP's own drivers give when there is no id. */
    static final String NONE = "0";

    private JdbcKeys() {
    }

    /** Of the last row, or else the first. */
    static String read(Statement statement, boolean wantsLast) throws SQLException {
        try (ResultSet keys = statement.getGeneratedKeys()) {
            if (keys == null || !keys.next()) {
                return NONE;
            }
            int column = idColumn(keys.getMetaData());
            String key = keys.getString(column);
            while (wantsLast && keys.next()) {
                key = keys.getString(column);
            }
            return key == null ? NONE : key;
        }
    }

    /** Some drivers give every column that has a default. The id is the one that counts up, or else the first. */
    private static int idColumn(ResultSetMetaData columns) throws SQLException {
        for (int column = columns.getColumnCount(); column > 1; column--) {
            if (columns.isAutoIncrement(column)) {
                return column;
            }
        }
        return 1;
    }
}
