package jnibridge;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/** Derby denies that it has generated keys, since it has them only for an insert of one row. */
final class JdbcDerby extends JdbcDialect {
    JdbcDerby(Connection connection) {
        super(connection);
    }

    @Override
    boolean hasGeneratedKeys() {
        return true;
    }

    /** After any other insert it would give an earlier one's. */
    @Override
    String readKey(Statement statement, long count) throws SQLException {
        return count == 1 ? super.readKey(statement, count) : JdbcKeys.NONE;
    }
}
