package jnibridge;

import java.sql.Connection;
import java.sql.SQLException;

/** A connection's transactions, whether PDO's methods or the script's own SQL begin and end them. */
final class JdbcTransactions {
    private final JdbcDialect dialect;
    private final Connection connection;

    /** PDO::ATTR_AUTOCOMMIT. JDBC's own is off during a transaction too. */
    private boolean autoCommits = true;
    private boolean isOpen;

    JdbcTransactions(JdbcDialect dialect) {
        this.dialect = dialect;
        connection = dialect.connection;
    }

    boolean isOpen() {
        return isOpen;
    }

    /** Turning it on commits, as in JDBC and MySQL. */
    void setAutoCommit(boolean isOn) throws SQLException {
        if (isOn == autoCommits) {
            return;
        }
        if (isOn && isOpen) {
            commit();
        }
        if (!isOpen) {
            connection.setAutoCommit(isOn);
        }
        autoCommits = isOn;
    }

    void begin() throws SQLException {
        connection.setAutoCommit(false);
        isOpen = true;
    }

    /** A commit that fails ends the transaction too, or what follows it would never be committed. */
    void commit() throws SQLException {
        dialect.checkCommit();
        try {
            if (connection.getAutoCommit()) {
                dialect.run("COMMIT");
            } else {
                connection.commit();
            }
        } catch (SQLException failure) {
            rollBackAfter(failure);
            throw failure;
        }
        leave();
    }

    private void rollBackAfter(SQLException failure) {
        try {
            rollBack();
        } catch (SQLException afterwards) {
            failure.addSuppressed(afterwards);
        }
    }

    /** If this fails, the connection is closed: turning JDBC's autocommit back on would commit. */
    void rollBack() throws SQLException {
        try {
            if (connection.getAutoCommit()) {
                dialect.run("ROLLBACK");
            } else {
                connection.rollback();
            }
        } catch (SQLException failure) {
            isOpen = false;
            connection.close();
            throw failure;
        }
        leave();
    }

    /** Follows each of the script's statements. */
    void note(JdbcSql sql, boolean succeeded) throws SQLException {
        boolean wasOpen = isOpen;
        isOpen = dialect.isInTransaction(sql, succeeded, isOpen || !autoCommits);
        if (wasOpen && !isOpen) {
            leave();
        }
    }

    private void leave() throws SQLException {
        isOpen = false;
        connection.setAutoCommit(autoCommits);
    }

    /** Rolls back even a transaction that a procedure or a script of several statements has left open. */
    void abandon() throws SQLException {
        if (!isOpen) {
            connection.setAutoCommit(false);
        }
        autoCommits = true;
        rollBack();
    }
}
