package jnibridge;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.Set;

/** What stands behind a PDO: one request's use of one connection. src/pdo/ calls it, from one thread at a time. */
final class JdbcSession {
    /** PDO's ATTR_ constants. */
    private static final int SERVER_VERSION = 4;
    private static final int CLIENT_VERSION = 5;
    private static final int CONNECTION_STATUS = 7;

    private static final String NAME = "(?:[\\p{L}_][\\p{L}\\d_$#]*|\"[^\"'\\\\]+\")";

    final JdbcWriter pages = new JdbcWriter();
    Connection connection;
    JdbcDialect dialect;
    JdbcTransactions transactions;
    JdbcWatch watch;
    boolean hasSeveralResults;

    private final JdbcLogin login;
    private final JdbcWriter replies = new JdbcWriter();
    private final Set<JdbcStatement> statements = new HashSet<>();
    private JdbcLiterals literals;
    private JdbcRun lazyRun;
    private boolean hasKeys;

    /** Null if it is not known. */
    private String lastKey;

    JdbcSession(byte[] settings) {
        login = new JdbcLogin(settings);
    }

    void open(Enumeration<Driver> drivers, int timeout) throws SQLException {
        login.chooseDriver(drivers);
        dialect = login.isPersistent() ? JdbcPool.take(login) : null;
        connection = dialect == null ? login.connect(timeout) : dialect.connection;
        if (dialect == null) {
            connection.setAutoCommit(true);
            dialect = JdbcDialect.of(connection);
        }
        transactions = new JdbcTransactions(dialect);
        literals = new JdbcLiterals(dialect);
        hasSeveralResults = connection.getMetaData().supportsMultipleResultSets();
        hasKeys = dialect.hasGeneratedKeys();
        lastKey = JdbcKeys.NONE;
        if (login.isPersistent()) {
            connection.beginRequest();
        }
        watch = new JdbcWatch(dialect);
    }

    /** The SQLSTATE, the driver's code, a space and the message. */
    String explain(Throwable thrown) {
        SQLException failure = JdbcErrors.asSqlException(thrown);
        String message = login.hideSecrets(JdbcErrors.messageOf(failure));
        String state = dialect == null ? JdbcErrors.stateOf(failure) : dialect.stateOf(failure);
        return state + failure.getErrorCode() + " " + message;
    }

    /** What has the objects that travel beside a reply. */
    BulkWriter replies() {
        return replies;
    }

    JdbcWriter reply() {
        return replies.clear();
    }

    /** Frees the connection of a lazy result, whose rows then wait in its spool. */
    void claim() {
        JdbcRun reading = lazyRun;
        lazyRun = null;
        if (reading != null && !reading.isOver()) {
            reading.resume(true);
        }
    }

    /** Comes before each of the script's statements. An earlier insert's key must not pass for this one's. */
    void admit(JdbcSql sql) throws SQLException {
        transactions.admit(sql);
        lastKey = sql.mayInsert() ? null : lastKey;
    }

    void start(JdbcRun run) throws SQLException {
        run.start();
        lazyRun = run.isOver() ? null : run;
    }

    JdbcStatement prepare(String sql) throws SQLException {
        claim();
        JdbcStatement statement = new JdbcStatement(this, JdbcSql.read(sql, dialect));
        statements.add(statement);
        return statement;
    }

    void forget(JdbcStatement statement) {
        statements.remove(statement);
    }

    /** Returns the last statement's count. The SQL has no placeholders, whatever it seems to have. */
    long execute(String text, int timeout) throws SQLException {
        claim();
        JdbcSql sql = JdbcSql.read(text, dialect);
        try (Statement statement = connection.createStatement()) {
            JdbcRun run = new JdbcRun(this, statement, sql, null, JdbcRun.Style.DISCARDING, timeout);
            run.start();
            return run.results.get(run.results.size() - 1).count;
        }
    }

    boolean wantsKeys(JdbcSql sql) {
        return hasKeys && sql.isInsert();
    }

    void takeKey(Statement statement, long count) throws SQLException {
        lastKey = dialect.readKey(statement, count);
    }

    String lastInsertId(String sequence) throws SQLException {
        if (sequence != null && !sequence.matches(NAME + "(?:\\." + NAME + "){0,2}")) {
            throw new SQLException("the name of a sequence must be an SQL name, such as public.item_id_seq", "42602");
        }
        claim();
        return dialect.lastInsertId(lastKey, sequence);
    }

    /** Takes a String or a byte[]. */
    String quote(Object value) throws SQLException {
        if (!dialect.knowsItsLiterals()) {
            claim();
        }
        return value instanceof String ? literals.ofText((String) value) : literals.ofBytes((byte[]) value);
    }

    void begin() throws SQLException {
        claim();
        transactions.begin();
    }

    void commit() throws SQLException {
        claim();
        transactions.commit();
    }

    void rollBack() throws SQLException {
        claim();
        transactions.rollBack();
    }

    boolean isInTransaction() throws SQLException {
        if (transactions.isUnsure()) {
            claim();
        }
        return transactions.isOpen();
    }

    void setAutoCommit(boolean isOn) throws SQLException {
        claim();
        transactions.setAutoCommit(isOn);
    }

    boolean works() {
        claim();
        return JdbcPool.works(connection);
    }

    String attribute(int attribute) throws SQLException {
        if (attribute == CONNECTION_STATUS) {
            return works() ? "Connection OK" : "Connection lost";
        }
        claim();
        DatabaseMetaData database = connection.getMetaData();
        switch (attribute) {
            case SERVER_VERSION:
                return database.getDatabaseProductVersion();
            case CLIENT_VERSION:
                return database.getDriverName() + " " + database.getDriverVersion();
            default:
                return database.getDatabaseProductName() + " " + database.getDatabaseProductVersion();
        }
    }

    /** Never fails. The thread may have been interrupted, which would close a database's files. */
    void close() {
        boolean wasInterrupted = Thread.interrupted();
        if (watch != null && reset() && login.isPersistent()) {
            JdbcPool.give(login, dialect);
        } else if (connection != null) {
            JdbcPool.discard(connection);
        }
        connection = null;
        watch = null;
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Some databases commit when a connection is closed, so one that will not be used again is rolled back too. */
    private boolean reset() {
        watch.close();
        if (watch.isRunning()) {
            watch.cancel();
            return false;
        }
        try {
            for (JdbcStatement statement : new ArrayList<>(statements)) {
                statement.close();
            }
            if (login.isPersistent() || transactions.isOpen()) {
                transactions.abandon();
            }
            connection.endRequest();
            return login.isPersistent() && dialect.resetSession();
        } catch (SQLException | IOException | RuntimeException failure) {
            return false;
        }
    }
}
