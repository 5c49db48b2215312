package jnibridge;

import java.sql.Connection;
import java.sql.SQLException;

/** A connection's transactions, whether PDO's methods, the script's own SQL or a failure begin and end them. */
final class JdbcTransactions {
    private final JdbcDialect dialect;
    private final Connection connection;
    private boolean isOpen;

    /** Whether something has run that may have changed that unseen. */
    private boolean isUnsure;

    /** Whether JDBC's autocommit is off only until the transaction ends. */
    private boolean restoresAutoCommit;

    /** The SQLSTATE with which the database has rolled back a transaction that the script has yet to end. */
    private String undoneBy;

    JdbcTransactions(JdbcDialect dialect) {
        this.dialect = dialect;
        connection = dialect.connection;
    }

    boolean isUnsure() {
        return isUnsure && undoneBy == null;
    }

    boolean isOpen() throws SQLException {
        if (isUnsure()) {
            isOpen = dialect.confirmTransaction(isOpen);
            isUnsure = false;
        }
        return isOpen;
    }

    /** Turning it on commits, as in JDBC and MySQL. */
    void setAutoCommit(boolean isOn) throws SQLException {
        if (restoresAutoCommit) {
            restoresAutoCommit = isOn;
        } else if (isOn != connection.getAutoCommit()) {
            if (isOn && isOpen()) {
                commit();
            }
            connection.setAutoCommit(isOn);
        }
    }

    void begin() throws SQLException {
        if (dialect.beginsInSql() && connection.getAutoCommit()) {
            dialect.run("BEGIN");
        } else {
            suspendAutoCommit();
        }
        isOpen = true;
    }

    private void suspendAutoCommit() throws SQLException {
        if (connection.getAutoCommit()) {
            connection.setAutoCommit(false);
            restoresAutoCommit = true;
        }
    }

    /** A commit that fails ends the transaction too, or what follows it would never be committed. */
    void commit() throws SQLException {
        checkCommit();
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

    private void checkCommit() throws SQLException {
        try {
            checkNotUndone();
            dialect.checkCommit();
        } catch (SQLException failure) {
            rollBackAfter(failure);
            throw failure;
        }
    }

    private void rollBackAfter(SQLException failure) {
        try {
            rollBack();
        } catch (SQLException afterwards) {
            failure.addSuppressed(afterwards);
        }
    }

    /** If this fails, turning JDBC's autocommit back on would commit, so the connection is closed instead. */
    void rollBack() throws SQLException {
        try {
            if (connection.getAutoCommit()) {
                dialect.run("ROLLBACK");
            } else {
                connection.rollback();
            }
        } catch (SQLException failure) {
            if (restoresAutoCommit) {
                restoresAutoCommit = false;
                connection.close();
            }
            leave();
            throw failure;
        }
        leave();
    }

    private void checkNotUndone() throws SQLException {
        if (undoneBy != null) {
            throw new SQLException("the database has rolled this transaction back; end it, and begin again", undoneBy);
        }
    }

    /** Comes before each of the script's statements, so that half of a transaction never passes for the whole. */
    void admit(JdbcSql sql) throws SQLException {
        if (!sql.endsTransaction()) {
            checkNotUndone();
        } else if (sql.verb().equals("COMMIT")) {
            checkCommit();
        }
    }

    /** Follows each. `failure` is null if it has succeeded. */
    void note(JdbcSql sql, SQLException failure) throws SQLException {
        boolean wasOpen = isOpen || !sql.beginsTransaction() && !connection.getAutoCommit();
        isOpen = dialect.isInTransaction(sql, failure == null, wasOpen);
        if (wasOpen && !isOpen) {
            leave();
        } else if (isOpen && !wasOpen && !dialect.obeysBegin()) {
            suspendAutoCommit();
        }
        if (isOpen && failure != null && dialect.rollsBack(failure)) {
            undoneBy = dialect.stateOf(failure);
        }
        isUnsure |= isOpen ? !sql.isPlain() || failure != null : sql.mayBeginUnseen();
    }

    private void leave() throws SQLException {
        boolean restores = restoresAutoCommit;
        isOpen = false;
        isUnsure = false;
        restoresAutoCommit = false;
        undoneBy = null;
        if (restores) {
            connection.setAutoCommit(true);
        }
    }

    /** Rolls back even a transaction that a procedure or a script has left open, and turns autocommit on. */
    void abandon() throws SQLException {
        if (!isOpen()) {
            connection.setAutoCommit(false);
        }
        rollBack();
        connection.setAutoCommit(true);
    }
}
