package jnibridge;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** MariaDB and MySQL, made to behave as they do under pdo_mysql. */
final class JdbcMariaDb extends JdbcDialect {
    /** A server may not ask for the client's files, and a row that an update leaves as it was is not counted. */
    static final Map<String, String> DEFAULTS = Map.of("allowLocalInfile", "false", "useAffectedRows", "true");

    private static final Set<String> CHARSET_WORDS = Set.of("NAMES", "CHARSET", "CHARACTER");

    /** MySQL's driver reads in batches only when it is given this size. */
    private static final int ROW_BY_ROW = Integer.MIN_VALUE;

    private final int batchRows;
    private boolean hasBackslashEscapes;

    JdbcMariaDb(Connection connection, boolean isMySqlDriver) throws SQLException {
        super(connection);
        batchRows = isMySqlDriver ? ROW_BY_ROW : FIRST_BATCH_ROWS;
        readMode();
    }

    /** Not when quote() needs it, since a query there would change what FOUND_ROWS() gives. */
    private void readMode() throws SQLException {
        hasBackslashEscapes = !ask("SELECT @@sql_mode").contains("NO_BACKSLASH_ESCAPES");
    }

    private static boolean mentions(JdbcSql sql, String word) {
        return sql.source.toLowerCase(Locale.ROOT).contains(word);
    }

    @Override
    boolean nestsComments() {
        return false;
    }

    @Override
    boolean startsLineComment(String sql, int position) {
        boolean isBeforeBlank = position + 2 >= sql.length() || sql.charAt(position + 2) <= ' ';
        return sql.charAt(position) == '#' || isBeforeBlank && super.startsLineComment(sql, position);
    }

    @Override
    boolean hasBackslashEscapes() {
        return hasBackslashEscapes;
    }

    @Override
    boolean knowsItsLiterals() {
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
    void check(JdbcSql sql, Statement statement) throws SQLException {
        if (sql.verb().equals("SET") && CHARSET_WORDS.contains(sql.word(1)) && !mentions(sql, "utf8")) {
            throw new SQLException("the JDBC driver reads and writes only UTF-8", "IM001");
        }
    }

    @Override
    void beginStatement(Statement statement, JdbcSql sql, boolean isLazy) throws SQLException {
        statement.setFetchSize(sql.isQuery() ? batchRows : 0);
    }

    @Override
    void endStatement(JdbcSql sql, boolean succeeded, boolean wasShort) throws SQLException {
        if (!sql.isPlain() && (sql.verb().equals("EXECUTE") || mentions(sql, "sql_mode"))) {
            readMode();
        }
    }

    /** The driver takes an id for a signed number. */
    @Override
    String readKey(Statement statement, long count) throws SQLException {
        String key = JdbcKeys.read(statement, false);
        return key.startsWith("-") ? Long.toUnsignedString(Long.parseLong(key)) : key;
    }

    @Override
    String lastInsertId(String key, String sequence) throws SQLException {
        return key == null ? ask("SELECT LAST_INSERT_ID()") : key;
    }

    @Override
    boolean obeysBegin() {
        return true;
    }

    /** Many statements commit, and so may a procedure. MySQL has no such variable. */
    @Override
    boolean confirmTransaction(boolean seemsOpen) throws SQLException {
        boolean isMariaDb = connection.getMetaData().getDatabaseProductVersion().contains("MariaDB");
        return isMariaDb ? ask("SELECT @@in_transaction").equals("1") : seemsOpen;
    }

    @Override
    boolean resetSession() throws SQLException {
        run("UNLOCK TABLES");
        run("DO RELEASE_ALL_LOCKS()");
        return true;
    }
}
