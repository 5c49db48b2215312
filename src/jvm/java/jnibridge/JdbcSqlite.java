package jnibridge;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;

/** SQLite, made to behave as it does under pdo_sqlite. */
final class JdbcSqlite extends JdbcDialect {
    private static final int CONSTRAINT_FAILED = 19;

    private int count;

    JdbcSqlite(Connection connection) {
        super(connection);
    }

    @Override
    boolean hasDollarQuotes() {
        return false;
    }

    @Override
    boolean nestsComments() {
        return false;
    }

    @Override
    boolean knowsItsLiterals() {
        return true;
    }

    /** SQLite has more forms of placeholder, and would give them the values of PDO's. */
    @Override
    void check(JdbcSql sql, Statement statement) throws SQLException {
        if (statement instanceof PreparedStatement
            && ((PreparedStatement) statement).getParameterMetaData().getParameterCount() != sql.placeholders.size()) {
            throw new SQLException("a placeholder must be ? or :name", "HY093");
        }
    }

    @Override
    String stateOf(SQLException failure) {
        return failure.getErrorCode() == CONSTRAINT_FAILED ? "23000" : super.stateOf(failure);
    }

    /** Any column can hold bytes. */
    @Override
    boolean takesText(PreparedStatement statement, int index) {
        return false;
    }

    /** The driver's execute() drops all but the first statement. */
    @Override
    boolean execute(Statement statement, JdbcSql sql, boolean wantsKeys) throws SQLException {
        count = statement.executeUpdate(sql.source);
        return false;
    }

    /** The driver fails if it is asked for that of executeUpdate(). */
    @Override
    long updateCount(Statement statement) throws SQLException {
        return statement instanceof PreparedStatement ? super.updateCount(statement) : count;
    }

    @Override
    boolean hasGeneratedKeys() {
        return false;
    }

    @Override
    String lastInsertId(String key, String sequence) throws SQLException {
        return ask("SELECT last_insert_rowid()");
    }

    @Override
    boolean obeysBegin() {
        return true;
    }

    /** Transactions do not nest. */
    @Override
    boolean confirmTransaction(boolean seemsOpen) throws SQLException {
        try {
            run("BEGIN");
        } catch (SQLException isInOne) {
            return true;
        }
        run("COMMIT");
        return false;
    }

    /** With locking_mode=EXCLUSIVE, a lock lasts as long as its connection. */
    @Override
    boolean resetSession() throws SQLException {
        return ask("PRAGMA locking_mode").equals("normal");
    }
}
