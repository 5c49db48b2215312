package jnibridge;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;

/** SQLite, made to behave as it does under pdo_sqlite. */
final class JdbcSqlite extends JdbcDialect {
    private int count;

    JdbcSqlite(Connection connection) {
        super(connection);
    }

    @Override
    boolean hasDollarQuotes() {
        return false;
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

    /** With locking_mode=EXCLUSIVE, a lock lasts as long as its connection. And opening one is cheap. */
    @Override
    boolean resetSession() throws SQLException {
        return ask("PRAGMA locking_mode").equals("normal");
    }
}
