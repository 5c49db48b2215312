package jnibridge;

import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLTimeoutException;

/** Turns whatever a driver throws into PDO's SQLSTATE, code and message. */
final class JdbcErrors {
    private static final int MOST_CAUSES = 16;

    private JdbcErrors() {
    }

    static SQLException asSqlException(Throwable failure) {
        if (failure instanceof SQLException) {
            return (SQLException) failure;
        }
        return new SQLException(failure.toString(), failure instanceof OutOfMemoryError ? "HY001" : null, failure);
    }

    static String stateOf(SQLException failure) {
        String state = failure.getSQLState();
        if (state != null && state.matches("[0-9A-Z]{5}") && !state.equals("00000")) {
            return state;
        }
        if (failure instanceof SQLTimeoutException) {
            return "HYT00";
        }
        if (failure instanceof SQLIntegrityConstraintViolationException) {
            return "23000";
        }
        return failure instanceof SQLFeatureNotSupportedException ? "IM001" : "HY000";
    }

    /** With the first cause, if that says more: a driver's own words may be only that the connection failed. */
    static String messageOf(SQLException failure) {
        String message = failure.getMessage() == null ? failure.toString() : failure.getMessage();
        Throwable root = failure;
        for (int i = 0; i < MOST_CAUSES && root.getCause() != null; i++) {
            root = root.getCause();
        }
        boolean saysMore = root.getMessage() != null && !message.contains(root.getMessage());
        return saysMore ? message + " (" + root + ")" : message;
    }
}
