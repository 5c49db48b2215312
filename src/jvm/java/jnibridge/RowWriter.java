package jnibridge;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a ResultSet's remaining rows. */
final class RowWriter extends BulkWriter {
    private final ResultSet rows;
    private final ColumnReader[] readers;
    private int column;
    private boolean ended;

    RowWriter(ResultSet rows) throws SQLException {
        ResultSetMetaData columns = rows.getMetaData();
        this.rows = rows;
        readers = ColumnReader.allOf(rows, columns);
        column = readers.length;
        writeInt(BulkTags.TABLE, readers.length);
        for (String key : keys(columns)) {
            writeString(key);
        }
    }

    /** The same rows as a list of maps, for a cursor that will not last until they are written. */
    static List<Map<String, Object>> readAll(ResultSet rows) throws SQLException {
        ColumnReader[] readers = ColumnReader.allOf(rows, rows.getMetaData());
        String[] keys = keys(rows.getMetaData());
        List<Map<String, Object>> all = new ArrayList<>();
        while (rows.next()) {
            Map<String, Object> row = new LinkedHashMap<>();
            for (int i = 0; i < keys.length; i++) {
                row.put(keys[i], readers[i].read());
            }
            all.add(row);
        }
        return all;
    }

    /** As in PDO, the last column with a label has it. An earlier one, which PDO would drop, gains its number. */
    private static String[] keys(ResultSetMetaData columns) throws SQLException {
        String[] keys = new String[columns.getColumnCount()];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = String.valueOf(columns.getColumnLabel(i + 1));
        }
        Set<String> taken = new HashSet<>(Arrays.asList(keys));
        Set<String> later = new HashSet<>();
        for (int i = keys.length - 1; i >= 0; i--) {
            if (!later.add(keys[i])) {
                do {
                    keys[i] += ":" + (i + 1);
                } while (!taken.add(keys[i]));
            }
        }
        return keys;
    }

    @Override
    boolean writeMore() throws SQLException {
        if (ended) {
            return false;
        }
        if (column == readers.length) {
            ended = readers.length == 0 || !rows.next();
            column = 0;
        }
        if (ended) {
            writeTag(BulkTags.END);
        } else {
            writeValue(readers[column++].read());
        }
        return !ended;
    }
}
