package jnibridge;

import java.io.IOException;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One execution of a statement, which reads its results from the driver into a spool.
 *
 * Most are read to the end at once, as by PHP's own drivers: the count of rows is then known, and the connection is
 * free. A lazy one is read as the script asks, until something else needs the connection.
 */
final class JdbcRun {
    enum Style {
        EAGER, LAZY, SCROLLABLE, DISCARDING
    }

    final List<JdbcResult> results = new ArrayList<>();
    final JdbcSpool spool = new JdbcSpool();
    final Style style;
    Map<Integer, Object> outputs;

    /** What ended it early. The script meets that after the rows that came before. */
    SQLException failure;

    private final JdbcSession session;
    private final JdbcDialect dialect;
    private final Statement statement;
    private final JdbcSql sql;
    private final JdbcParameters parameters;
    private final int timeout;
    private boolean isOver;

    /** `parameters` is null unless the statement is a prepared one. `timeout` is in seconds, or 0. */
    JdbcRun(JdbcSession session, Statement statement, JdbcSql sql, JdbcParameters parameters, Style style,
        int timeout) {
        this.session = session;
        this.dialect = session.dialect;
        this.statement = statement;
        this.sql = sql;
        this.parameters = parameters;
        this.style = style;
        this.timeout = timeout;
    }

    boolean isOver() {
        return isOver;
    }

    void start() throws SQLException {
        session.watch.begin(statement, timeout);
        try {
            dialect.beginBatches(statement, sql, style == Style.LAZY);
            if (timeout > 0) {
                setDriverTimeout(timeout);
            }
            take(execute());
            read(style != Style.LAZY);
        } catch (Throwable thrown) {
            fail(thrown);
        } finally {
            session.watch.end();
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Reads one more page, or all that is left. */
    void resume(boolean toTheEnd) {
        session.watch.begin(statement, timeout);
        try {
            read(toTheEnd);
        } catch (Throwable thrown) {
            fail(thrown);
        } finally {
            session.watch.end();
        }
    }

    /** Drops what the script has not read. */
    void close() throws SQLException, IOException {
        try {
            if (!isOver) {
                finish(true);
            }
        } finally {
            spool.clear();
        }
    }

    /** Where the driver has none, the watcher's is left. H2's is the whole session's, so it is unset afterwards. */
    private void setDriverTimeout(int seconds) throws SQLException {
        try {
            statement.setQueryTimeout(seconds);
        } catch (SQLFeatureNotSupportedException leftToTheWatcher) {
            return;
        }
    }

    private boolean execute() throws SQLException, IOException {
        if (parameters == null) {
            return dialect.execute(statement, sql, session.wantsKeys(sql));
        }
        parameters.bindTo((PreparedStatement) statement);
        return ((PreparedStatement) statement).execute();
    }

    private JdbcResult last() {
        return results.get(results.size() - 1);
    }

    /** Adds the statement's current result, or finishes if it has no more. */
    private void take(boolean hasRows) throws SQLException {
        long count = hasRows ? 0 : dialect.updateCount(statement);
        if (results.isEmpty() && !hasRows && session.wantsKeys(sql)) {
            session.takeKey(statement, count);
        }
        ResultSet rows = hasRows ? statement.getResultSet() : null;
        if (rows != null && style != Style.DISCARDING) {
            results.add(new JdbcResult(rows, dialect));
        } else if (rows != null) {
            discard(rows);
        } else if (count != -1 || results.isEmpty()) {
            results.add(new JdbcResult(Math.max(count, 0)));
        }
        if (count == -1) {
            finish(true);
        }
    }

    /** A query may be run for what its functions do, and a row that is not fetched is not worked out. */
    private void discard(ResultSet rows) throws SQLException {
        while (rows.next()) {
            session.watch.check();
        }
        results.add(new JdbcResult(0));
    }

    private void read(boolean toTheEnd) throws SQLException, IOException {
        for (boolean goesOn = true; goesOn && !isOver;) {
            if (last().hasUnreadRows()) {
                session.watch.check();
                last().readPage(session.pages, spool, dialect, style == Style.SCROLLABLE);
                goesOn = toTheEnd || !last().hasUnreadRows();
            } else if (session.hasSeveralResults || statement instanceof CallableStatement) {
                take(statement.getMoreResults());
            } else {
                finish(true);
            }
        }
    }

    private void fail(Throwable thrown) {
        failure = session.watch.explain(JdbcErrors.asSqlException(thrown));
        try {
            if (!isOver) {
                finish(false);
            }
        } catch (SQLException | RuntimeException afterwards) {
            failure.addSuppressed(afterwards);
        }
    }

    private void finish(boolean succeeded) throws SQLException {
        isOver = true;
        try {
            if (succeeded && parameters != null && parameters.hasOutputs()) {
                outputs = JdbcOutputs.read((CallableStatement) statement, parameters);
            }
            tidy();
        } finally {
            dialect.endBatches(sql, succeeded && style == Style.EAGER && spool.count() <= 1);
            session.transactions.note(sql, succeeded);
        }
    }

    private void tidy() throws SQLException {
        if (!results.isEmpty()) {
            last().stop();
        }
        if (parameters != null) {
            parameters.release((PreparedStatement) statement);
        }
        if (timeout > 0) {
            setDriverTimeout(0);
        }
    }
}
