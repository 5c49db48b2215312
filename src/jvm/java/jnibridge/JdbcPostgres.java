package jnibridge;

import java.lang.reflect.Method;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * PostgreSQL, made to behave as it does under pdo_pgsql.
 *
 * Its driver reads rows in batches only within a transaction, so a query outside one gets its own. That costs a round
 * trip, which is saved for SQL whose result was short the last time. A script gets one too, since the driver sends it
 * in parts, and the server would commit each.
 */
final class JdbcPostgres extends JdbcDialect {
    /** A plan that outlived its statement would fail a new one, once a table has changed. */
    static final Map<String, String> DEFAULTS = Map.of("preparedStatementCacheQueries", "0");

    private static final String IS_BYTES = "SELECT count(*) FROM pg_type t JOIN pg_namespace n ON n.oid = typnamespace"
        + " WHERE typsend = 'byteasend'::regproc"
        + " AND (pg_type_is_visible(t.oid) AND typname = ? OR format('\"%s\".\"%s\"', nspname, typname) = ?)";
    private static final int MOST_SHORT_QUERIES = 256;
    private static final int LONGEST_SHORT_QUERY = 4096;

    private final Method transactionState;
    private final Method cancelQuery;
    private final Method parameterStatus;
    private final Method setPrepareThreshold;
    private final boolean preparesWhenRepeated;
    private final Set<String> shortQueries = new HashSet<>();
    private boolean isInOwnTransaction;

    JdbcPostgres(Connection connection) throws SQLException {
        super(connection);
        Class<?> type = connection.getClass();
        try {
            transactionState = type.getMethod("getTransactionState");
            cancelQuery = type.getMethod("cancelQuery");
            parameterStatus = type.getMethod("getParameterStatus", String.class);
            Class<?> statementType = type.getClassLoader().loadClass("org.postgresql.PGStatement");
            setPrepareThreshold = statementType.getMethod("setPrepareThreshold", int.class);
            preparesWhenRepeated = (Integer) call(type.getMethod("getPrepareThreshold"), connection) > 0;
        } catch (NoSuchMethodException | ClassNotFoundException oldDriver) {
            throw new SQLException("PDO needs version 42.2.6 or later of PostgreSQL's JDBC driver", "IM001");
        }
    }

    private static Object call(Method method, Object receiver, Object... arguments) throws SQLException {
        try {
            return method.invoke(receiver, arguments);
        } catch (ReflectiveOperationException failure) {
            throw new SQLException("The PostgreSQL driver failed in " + method.getName(), failure);
        }
    }

    private boolean isInState(String name) throws SQLException {
        return call(transactionState, connection).toString().equals(name);
    }

    @Override
    boolean hasBackslashEscapes() throws SQLException {
        return "off".equals(call(parameterStatus, connection, "standard_conforming_strings"));
    }

    @Override
    boolean numbersParameters() {
        return true;
    }

    @Override
    boolean knowsItsLiterals() {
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
        ParameterMetaData parameters = statement.getParameterMetaData();
        int type = parameters.getParameterType(index);
        return type == Types.DISTINCT ? !isDomainOfBytes(parameters.getParameterTypeName(index)) : type != Types.BINARY;
    }

    private boolean isDomainOfBytes(String name) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(IS_BYTES)) {
            query.setString(1, name);
            query.setString(2, name);
            ResultSet rows = query.executeQuery();
            return rows.next() && rows.getInt(1) > 0;
        }
    }

    /** The driver calls each an input. */
    @Override
    int modeOf(PreparedStatement statement, int index) {
        return ParameterMetaData.parameterModeUnknown;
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

    /** In a script, a later statement would run before the rest of an earlier one's batches. */
    @Override
    void beginStatement(Statement statement, JdbcSql sql, boolean isLazy) throws SQLException {
        statement.setFetchSize(sql.isSeveral() ? 0 : FIRST_BATCH_ROWS);
        if (preparesWhenRepeated && sql.isQuery() && !sql.placeholders.isEmpty()) {
            // Once the server keeps a query whose parameters have no types, the driver makes two round trips of it.
            call(setPrepareThreshold, statement, 0);
        }
        boolean mayBeLong = sql.isQuery() && (isLazy || !shortQueries.contains(sql.text));
        boolean isScript = sql.isSeveral() && !sql.controlsTransactions();
        if ((mayBeLong || isScript) && connection.getAutoCommit() && isInState("IDLE")) {
            connection.setAutoCommit(false);
            isInOwnTransaction = true;
        }
    }

    @Override
    void resizeBatches(ResultSet rows, int count) throws SQLException {
        rows.setFetchSize(count);
    }

    @Override
    void endStatement(JdbcSql sql, boolean succeeded, boolean wasShort) throws SQLException {
        if (!wasShort) {
            shortQueries.remove(sql.text);
        } else if (isInOwnTransaction && sql.text.length() <= LONGEST_SHORT_QUERY) {
            if (shortQueries.size() == MOST_SHORT_QUERIES) {
                shortQueries.clear();
            }
            shortQueries.add(sql.text);
        }
        if (isInOwnTransaction) {
            endOwnTransaction(succeeded);
        }
    }

    private void endOwnTransaction(boolean succeeded) throws SQLException {
        isInOwnTransaction = false;
        try {
            if (succeeded) {
                connection.commit();
            } else {
                connection.rollback();
            }
        } finally {
            if (!connection.isClosed()) {
                connection.setAutoCommit(true);
            }
        }
    }

    @Override
    boolean keepsMetadata() {
        return true;
    }

    /** The statement's own cancel() does nothing between batches. */
    @Override
    void cancel(Statement statement) throws SQLException {
        call(cancelQuery, connection);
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
        boolean mayHaveEnded = sql.controlsTransactions() || sql.word(1).equals("TRANSACTION");
        return !isInState("IDLE") || wasInOne && !mayHaveEnded;
    }

    @Override
    boolean obeysBegin() {
        return true;
    }

    /** Batches need JDBC's autocommit off. */
    @Override
    boolean beginsInSql() {
        return false;
    }

    /** The server itself refuses what follows, unless a savepoint saves it. */
    @Override
    boolean rollsBack(SQLException failure) {
        return false;
    }

    @Override
    void checkCommit() throws SQLException {
        if (isInState("FAILED")) {
            throw new SQLException("a statement has failed, so the transaction was rolled back", "25P02");
        }
    }

    @Override
    boolean resetSession() throws SQLException {
        run("DISCARD ALL");
        return true;
    }
}
