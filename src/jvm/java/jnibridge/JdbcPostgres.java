package jnibridge;

import java.lang.reflect.Method;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.HashSet;
import java.util.Set;

/**
 * PostgreSQL, made to behave as it does under pdo_pgsql.
 *
 * Its driver reads rows in batches only within a transaction, so a query outside one gets its own. That costs a round
 * trip, which is saved for SQL whose result was short the last time.
 */
final class JdbcPostgres extends JdbcDialect {
    private static final Set<String> ENDINGS = Set.of("COMMIT", "ROLLBACK", "END", "ABORT", "PREPARE");
    private static final int MOST_SHORT_QUERIES = 256;
    private static final int LONGEST_SHORT_QUERY = 4096;

    private final Method transactionState;
    private final Method cancelQuery;
    private final Set<String> shortQueries = new HashSet<>();
    private boolean isInOwnTransaction;

    JdbcPostgres(Connection connection) throws SQLException {
        super(connection);
        try {
            transactionState = connection.getClass().getMethod("getTransactionState");
            cancelQuery = connection.getClass().getMethod("cancelQuery");
        } catch (NoSuchMethodException oldDriver) {
            throw new SQLException("PDO needs version 42 or later of PostgreSQL's JDBC driver", "IM001");
        }
    }

    private Object call(Method method) throws SQLException {
        try {
            return method.invoke(connection);
        } catch (ReflectiveOperationException failure) {
            throw new SQLException("The PostgreSQL driver failed in " + method.getName(), failure);
        }
    }

    private boolean isInState(String name) throws SQLException {
        return call(transactionState).toString().equals(name);
    }

    @Override
    boolean nestsComments() {
        return true;
    }

    @Override
    String bytesLiteral(String hexDigits) {
        return "E'\\\\x" + hexDigits + "'::bytea";
    }

    /** As text with no type, so that the server infers one. */
    @Override
    void bind(PreparedStatement statement, int index, Object value) throws SQLException {
        if (value == null) {
            statement.setNull(index, Types.OTHER);
        } else if (value instanceof Boolean) {
            statement.setObject(index, (Boolean) value ? "t" : "f", Types.OTHER);
        } else {
            statement.setObject(index, value.toString(), Types.OTHER);
        }
    }

    /** A failure here is the statement's own, and has spoilt the transaction. */
    @Override
    boolean takesText(PreparedStatement statement, int index) throws SQLException {
        return statement.getParameterMetaData().getParameterType(index) != Types.BINARY;
    }

    /** The driver would read it whole, and send it as a varchar. */
    @Override
    boolean streamsText() {
        return false;
    }

    /** A procedure takes a null for each. In braces it is a function, which takes none. */
    @Override
    boolean bindsOutputs(JdbcSql sql) {
        return !sql.isEscapedCall();
    }

    /** The outputs are the columns of a row, and the driver refuses one whose type is not the registered one. */
    @Override
    void registerOutputs(CallableStatement call, int[] types) throws SQLException {
        registerAs(call, types, null);
        registerAs(call, types, call.getMetaData());
    }

    private static void registerAs(CallableStatement call, int[] types, ResultSetMetaData row) throws SQLException {
        int column = 0;
        for (int i = 0; i < types.length; i++) {
            if (types[i] != Types.NULL) {
                column++;
                boolean isKnown = row != null && column <= row.getColumnCount();
                call.registerOutParameter(i + 1, isKnown ? row.getColumnType(column) : types[i]);
            }
        }
    }

    @Override
    void beginBatches(Statement statement, JdbcSql sql, boolean isLazy) throws SQLException {
        statement.setFetchSize(FIRST_BATCH_ROWS);
        boolean mayBeLong = sql.isQuery() && (isLazy || !shortQueries.contains(sql.text));
        if (mayBeLong && connection.getAutoCommit() && isInState("IDLE")) {
            connection.setAutoCommit(false);
            isInOwnTransaction = true;
        }
    }

    @Override
    void resizeBatches(ResultSet rows, int count) throws SQLException {
        rows.setFetchSize(count);
    }

    @Override
    void endBatches(JdbcSql sql, boolean wasShort) throws SQLException {
        if (!wasShort) {
            shortQueries.remove(sql.text);
        }
        if (!isInOwnTransaction) {
            return;
        }
        isInOwnTransaction = false;
        try {
            // The server rolls back instead if the query has failed.
            connection.commit();
        } finally {
            if (!connection.isClosed()) {
                connection.setAutoCommit(true);
            }
        }
        if (shortQueries.size() == MOST_SHORT_QUERIES) {
            shortQueries.clear();
        }
        if (wasShort && sql.text.length() <= LONGEST_SHORT_QUERY) {
            shortQueries.add(sql.text);
        }
    }

    @Override
    boolean keepsMetadata() {
        return true;
    }

    /** The statement's own cancel() does nothing between batches. */
    @Override
    void cancel(Statement statement) throws SQLException {
        call(cancelQuery);
    }

    /** Asking for them would add RETURNING * to the statement. */
    @Override
    boolean hasGeneratedKeys() {
        return false;
    }

    @Override
    String lastInsertId(String key, String sequence) throws SQLException {
        return ask(sequence == null ? "SELECT lastval()" : "SELECT currval('" + sequence + "')");
    }

    /** The driver sends BEGIN with a transaction's first statement, so the server may not know of it yet. */
    @Override
    boolean isInTransaction(JdbcSql sql, boolean succeeded, boolean wasInOne) throws SQLException {
        boolean mayHaveEnded = ENDINGS.contains(sql.verb()) || succeeded && sql.isSeveral();
        return !isInState("IDLE") || wasInOne && !mayHaveEnded;
    }

    @Override
    void checkCommit() throws SQLException {
        if (isInState("FAILED")) {
            throw new SQLException("one of its statements has failed, so it can only be rolled back", "25P02");
        }
    }

    /** This is DISCARD ALL, but for the statements that the driver has prepared. */
    @Override
    boolean resetSession() throws SQLException {
        run("CLOSE ALL; RESET SESSION AUTHORIZATION; RESET ALL; UNLISTEN *; SELECT pg_advisory_unlock_all();"
            + " DISCARD TEMP; DISCARD SEQUENCES");
        return true;
    }
}
