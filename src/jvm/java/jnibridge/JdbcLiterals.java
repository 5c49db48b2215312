package jnibridge;

import java.sql.SQLException;

/**
 * Writes the literals of PDO::quote(). JDBC does not tell whether a backslash escapes, which also varies with a
 * session's settings, so the database is asked how it reads one.
 */
final class JdbcLiterals {
    private static final String[][] QUERY_FORMS = {{"SELECT ", ""}, {"VALUES ", ""}, {"SELECT ", " FROM DUAL"}};

    private final JdbcDialect dialect;
    private String escapedQuote;

    JdbcLiterals(JdbcDialect dialect) {
        this.dialect = dialect;
    }

    String ofText(String text) throws SQLException {
        String escaped = text.indexOf('\\') < 0 ? text : text.replace("\\", escapedBackslash());
        return "'" + (text.indexOf('\'') < 0 ? escaped : escaped.replace("'", escapedQuote())) + "'";
    }

    String ofBytes(byte[] bytes) {
        StringBuilder digits = new StringBuilder(2 * bytes.length);
        for (byte each : bytes) {
            digits.append(Character.forDigit(each >> 4 & 0xF, 16)).append(Character.forDigit(each & 0xF, 16));
        }
        return dialect.bytesLiteral(digits.toString());
    }

    private String escapedBackslash() throws SQLException {
        return valueOf("'\\\\'").length() == 1 ? "\\\\" : "\\";
    }

    /** Hive and its like read a doubled quote as the joint between two strings. */
    private String escapedQuote() {
        if (escapedQuote == null) {
            try {
                escapedQuote = valueOf("'a''b'").equals("ab") ? "\\'" : "''";
            } catch (SQLException untold) {
                return "''";
            }
        }
        return escapedQuote;
    }

    private String valueOf(String literal) throws SQLException {
        SQLException first = null;
        for (String[] form : QUERY_FORMS) {
            try {
                return String.valueOf(dialect.ask(form[0] + literal + form[1]));
            } catch (SQLException failure) {
                first = first == null ? failure : first;
            }
        }
        String message = "the database did not tell how it reads a backslash; bind the value instead";
        throw new SQLException(message, "IM001", first);
    }
}
