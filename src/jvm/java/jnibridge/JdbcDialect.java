package jnibridge;

import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.Map;

/** What PDO needs that JDBC leaves to each database. This class serves any that follows the standard. */
class JdbcDialect {
    /** The rows in a first batch. Later ones are sized by how wide those were. */
    static final int FIRST_BATCH_ROWS = 128;

    final Connection connection;

    JdbcDialect(Connection connection) {
        this.connection = connection;
    }

    static JdbcDialect of(Connection connection) throws SQLException {
        Vendor vendor = Vendor.of(connection.getMetaData());
        switch (vendor) {
            case POSTGRES:
                return new JdbcPostgres(connection);
            case MARIADB:
            case MYSQL:
                return new JdbcMariaDb(connection, vendor == Vendor.MYSQL);
            case SQLITE:
                return new JdbcSqlite(connection);
            case DERBY:
                return new JdbcDerby(connection);
            default:
                return new JdbcDialect(connection);
        }
    }

    /** The properties that make a driver fit for PHP. The script's come after them. */
    static Map<String, String> defaultsOf(Driver driver) {
        switch (Vendor.of(driver)) {
            case POSTGRES:
                return JdbcPostgres.DEFAULTS;
            case MARIADB:
            case MYSQL:
                return JdbcMariaDb.DEFAULTS;
            case HSQLDB:
                // It would ignore the interrupt of a killed request that waits for a lock, and stay in its queue.
                return Map.of("hsqldb.tx_interrupt_rollback", "true");
            default:
                return Map.of();
        }
    }

    final void run(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** The text of a query's one value. */
    final String ask(String sql) throws SQLException {
        try (Statement statement = connection.createStatement(); ResultSet rows = statement.executeQuery(sql)) {
            return rows.next() ? rows.getString(1) : null;
        }
    }

    // Reading and writing SQL

    boolean startsLineComment(String sql, int position) {
        return sql.startsWith("--", position);
    }

    boolean nestsComments() {
        return true;
    }

    boolean hasBackslashEscapes() throws SQLException {
        return false;
    }

    boolean hasDollarQuotes() {
        return true;
    }

    /** Whether `$2` stands for the second question mark. */
    boolean numbersParameters() {
        return false;
    }

    /** Whether hasBackslashEscapes() is sure to be right, and a doubled quote stands for one. */
    boolean knowsItsLiterals() {
        return false;
    }

    String bytesLiteral(String hexDigits) {
        return "X'" + hexDigits + "'";
    }

    // Parameters

    /** Binds null, a Boolean, a Long, a Double or a String. */
    void bind(PreparedStatement statement, int index, Object value) throws SQLException {
        if (value instanceof String) {
            statement.setString(index, (String) value);
        } else if (value instanceof Long && (Long) value == ((Long) value).intValue()) {
            statement.setInt(index, ((Long) value).intValue());
        } else {
            statement.setObject(index, value);
        }
    }

    /** Whether bytes that were bound to a parameter would be taken for text, or refused. */
    boolean takesText(PreparedStatement statement, int index) throws SQLException {
        return JdbcParameters.isText(declaredType(statement, index));
    }

    /** Whether such a parameter can be given a Reader. */
    boolean streamsText() {
        return true;
    }

    /** Types.NULL if the driver cannot tell. */
    static int declaredType(PreparedStatement statement, int index) {
        try {
            return statement.getParameterMetaData().getParameterType(index);
        } catch (SQLException | RuntimeException untold) {
            return Types.NULL;
        }
    }

    /** One of ParameterMetaData's modes. */
    int modeOf(PreparedStatement statement, int index) {
        try {
            return statement.getParameterMetaData().getParameterMode(index);
        } catch (SQLException | RuntimeException untold) {
            return ParameterMetaData.parameterModeUnknown;
        }
    }

    /** Whether even a parameter that is only an output must be given a value. */
    boolean bindsOutputs(JdbcSql sql) {
        return false;
    }

    /** `types` has what the script expects of each parameter, or Types.NULL for one that is only an input. */
    void registerOutputs(CallableStatement call, int[] types) throws SQLException {
        for (int i = 0; i < types.length; i++) {
            if (types[i] != Types.NULL) {
                int declared = declaredType(call, i + 1);
                call.registerOutParameter(i + 1, declared == Types.NULL ? types[i] : declared);
            }
        }
    }

    // Running statements

    /** Throws for a statement that would give wrong answers. `statement` has not been run yet. */
    void check(JdbcSql sql, Statement statement) throws SQLException {
    }

    /** Runs the SQL of PDO::exec(), as Statement.execute() does. */
    boolean execute(Statement statement, JdbcSql sql, boolean wantsKeys) throws SQLException {
        if (wantsKeys) {
            return statement.execute(sql.source, Statement.RETURN_GENERATED_KEYS);
        }
        return statement.execute(sql.source);
    }

    /** That of the current result, or -1 if there is none. */
    long updateCount(Statement statement) throws SQLException {
        return statement.getUpdateCount();
    }

    /** Has the driver read a statement's rows in batches, and not all at once. Most do so unasked. */
    void beginStatement(Statement statement, JdbcSql sql, boolean isLazy) throws SQLException {
    }

    /** Called after each page of rows, with how many of them would make a good batch. */
    void resizeBatches(ResultSet rows, int count) throws SQLException {
    }

    /** Follows beginStatement() once the statement is done with the connection, whether or not it has failed. */
    void endStatement(JdbcSql sql, boolean succeeded, boolean wasShort) throws SQLException {
    }

    /** Whether a result's metadata is costly to read, and still works once the result is closed. */
    boolean keepsMetadata() {
        return false;
    }

    String stateOf(SQLException failure) {
        return JdbcErrors.stateOf(failure);
    }

    /** Another thread calls this. */
    void cancel(Statement statement) throws SQLException {
        statement.cancel();
    }

    // Generated keys

    /** Oracle's driver gives a row's address for its key. */
    boolean hasGeneratedKeys() throws SQLException {
        DatabaseMetaData database = connection.getMetaData();
        return database.supportsGetGeneratedKeys() && !database.getDatabaseProductName().equals("Oracle");
    }

    /** The id that an insert of `count` rows has made. */
    String readKey(Statement statement, long count) throws SQLException {
        return JdbcKeys.read(statement, true);
    }

    /** `key` is the last insert's, and null if that is not known. `sequence` is null or an SQL name. */
    String lastInsertId(String key, String sequence) throws SQLException {
        if (sequence != null) {
            return ask("VALUES (CURRENT VALUE FOR " + sequence + ")");
        }
        if (key == null) {
            throw new SQLException("the JDBC driver gave no key for the last statement that may have made one", "IM001");
        }
        return key;
    }

    // Transactions

    /** Whether BEGIN holds back JDBC's autocommit until the transaction ends, in whatever way. */
    boolean obeysBegin() {
        return false;
    }

    /** Whether beginTransaction() sends BEGIN, and leaves JDBC's autocommit alone. */
    boolean beginsInSql() {
        return obeysBegin();
    }

    /** Whether one is open after the script's own SQL, which may begin or end one. It asks the database nothing. */
    boolean isInTransaction(JdbcSql sql, boolean succeeded, boolean wasInOne) throws SQLException {
        return succeeded ? sql.beginsTransaction() || wasInOne && !sql.endsTransaction() : wasInOne;
    }

    /** Corrects that answer, when the script wants it. This may ask the database. */
    boolean confirmTransaction(boolean seemsOpen) throws SQLException {
        return seemsOpen;
    }

    /** Whether a failure has undone the whole transaction. */
    boolean rollsBack(SQLException failure) {
        return stateOf(failure).startsWith("40");
    }

    /** Throws if a commit would only roll back. */
    void checkCommit() throws SQLException {
    }

    /** Frees what a session may hold beyond its transaction, such as named locks. False if only closing it would. */
    boolean resetSession() throws SQLException {
        return true;
    }
}
