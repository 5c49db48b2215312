package jnibridge;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** One result of a statement: a count, or rows on their way from the driver to the spool. A page is a list of cells. */
final class JdbcResult {
    private static final int PAGE_UNITS = 16 * 1024;

    /** The most that a driver is asked to hold at once. */
    private static final int BATCH_UNITS = 1 << 20;
    private static final int MOST_BATCH_ROWS = 10_000;

    /** Null for a count. */
    final JdbcColumns columns;

    /** Their numbers in the spool. */
    final List<Integer> pages = new ArrayList<>();

    /** Of the rows changed, or of those read so far. */
    long count;

    boolean hasLongValues;
    private ResultSet rows;
    private ColumnReader[] readers;

    JdbcResult(long count) {
        this.count = count;
        columns = null;
    }

    JdbcResult(ResultSet rows, JdbcDialect dialect) throws SQLException {
        ResultSetMetaData metadata = rows.getMetaData();
        this.rows = rows;
        columns = new JdbcColumns(metadata, dialect.keepsMetadata());
        readers = ColumnReader.allOf(rows, metadata);
        for (ColumnReader reader : readers) {
            reader.isRaw = true;
        }
    }

    boolean hasUnreadRows() {
        return rows != null;
    }

    /** A scrollable cursor has a page for each row. The rows ahead of one that fails are kept. */
    void readPage(JdbcWriter page, JdbcSpool spool, JdbcDialect dialect, boolean isOneRow)
        throws SQLException, IOException {
        int pagesBefore = spool.count();
        int rowCount = 0;
        page.clear().beginList(0);
        int wholeRowsEnd = page.position;
        try {
            do {
                if (!rows.next()) {
                    stop();
                    return;
                }
                readRow(page, spool);
                wholeRowsEnd = page.position;
                rowCount++;
            } while (!isOneRow && page.length() < PAGE_UNITS && spool.count() == pagesBefore);
            long units = page.length() + (long) (spool.count() - pagesBefore) * BATCH_UNITS / 16;
            dialect.resizeBatches(rows, (int) Math.min(1 + rowCount * (long) BATCH_UNITS / units, MOST_BATCH_ROWS));
        } finally {
            hasLongValues |= spool.count() > pagesBefore;
            page.position = wholeRowsEnd;
            keep(page, spool, rowCount);
        }
    }

    private void readRow(JdbcWriter page, JdbcSpool spool) throws SQLException, IOException {
        for (ColumnReader reader : readers) {
            JdbcLobs.write(reader.read(), page, spool);
        }
    }

    private void keep(JdbcWriter page, JdbcSpool spool, int rowCount) throws IOException {
        if (rowCount > 0) {
            page.setListSize(rowCount * columns.labels.length);
            page.endList();
            pages.add(spool.add(page));
            count += rowCount;
        }
    }

    void stop() throws SQLException {
        ResultSet closing = rows;
        rows = null;
        if (closing != null) {
            closing.close();
        }
    }
}
