package jnibridge;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;

/** MariaDB and MySQL, made to behave as they do under pdo_mysql. */
final class JdbcMariaDb extends JdbcDialect {
    /** MySQL's driver reads in batches only when it is given this size. */
    private static final int ROW_BY_ROW = Integer.MIN_VALUE;

    private final int batchRows;

    JdbcMariaDb(Connection connection, boolean isMySqlDriver) {
        super(connection);
        batchRows = isMySqlDriver ? ROW_BY_ROW : FIRST_BATCH_ROWS;
    }

    @Override
    boolean startsLineComment(String sql, int position) {
        boolean isBeforeBlank = position + 2 >= sql.length() || sql.charAt(position + 2) <= ' ';
        return sql.charAt(position) == '#' || isBeforeBlank && super.startsLineComment(sql, position);
    }

    @Override
    boolean hasBackslashEscapes() {
        return true;
    }

    @Override
    boolean hasDollarQuotes() {
        return false;
    }

    /** The server checks bytes against a column's character set. */
    @Override
    boolean takesText(PreparedStatement statement, int index) {
        return false;
    }

    @Override
    void beginBatches(Statement statement, JdbcSql sql, boolean isLazy) throws SQLException {
        statement.setFetchSize(sql.isQuery() ? batchRows : 0);
    }

    @Override
    String readKey(Statement statement, long count) throws SQLException {
        return JdbcKeys.read(statement, false);
    }

    @Override
    String lastInsertId(String key, String sequence) {
        return key;
    }

    @Override
    boolean resetSession() throws SQLException {
        run("UNLOCK TABLES");
        run("DO RELEASE_ALL_LOCKS()");
        return true;
    }
}
