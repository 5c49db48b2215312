package jnibridge;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A script's SQL, read far enough to find its placeholders and its first words.
 *
 * PDO's own scanner knows one way of quoting, which differs between PHP versions. This one follows the database's.
 */
final class JdbcSql {
    private static final Set<String> QUERIES = Set.of("SELECT", "WITH", "VALUES", "TABLE");
    private static final Set<String> INSERTS = Set.of("INSERT", "MERGE", "REPLACE", "UPSERT");
    private static final Set<String> CALLS = Set.of("CALL", "EXEC", "EXECUTE", "BEGIN", "DECLARE");
    private static final Set<String> TRANSACTION_WORDS = Set.of("WORK", "TRAN", "TRANSACTION");
    private static final Set<String> TRANSACTION_MODES = Set.of("DEFERRED", "IMMEDIATE", "EXCLUSIVE");
    private static final int KEPT_WORDS = 3;

    final String source;

    /** With a question mark for each named placeholder. */
    final String text;

    /** Each placeholder's name, with its colon; or null for each, if they are positional. */
    final List<String> placeholders = new ArrayList<>();

    private final JdbcDialect dialect;
    private final List<String> words = new ArrayList<>(KEPT_WORDS);
    private final StringBuilder rewritten = new StringBuilder();
    private int copied;
    private int position;
    private boolean hasEnded;
    private boolean isSeveral;
    private boolean isInBraces;
    private boolean returnsValue;

    JdbcSql(String source, JdbcDialect dialect) {
        this.source = source;
        this.dialect = dialect;
        while (position < source.length()) {
            if (!skipBlank()) {
                readToken();
            }
        }
        text = copied == 0 ? source : rewritten.append(source, copied, source.length()).toString();
    }

    void checkPlaceholders() throws SQLException {
        if (copied > 0 && placeholders.contains(null)) {
            throw new SQLException("mixed named and positional parameters", "HY093");
        }
    }

    /** In capitals. Empty if there is none. */
    String verb() {
        return word(0);
    }

    /** Whether something follows a semicolon: another statement, or the body of a procedure. */
    boolean isSeveral() {
        return isSeveral;
    }

    boolean isQuery() {
        return !isSeveral && QUERIES.contains(verb());
    }

    boolean isInsert() {
        return INSERTS.contains(verb());
    }

    /** Whether it may have output parameters. */
    boolean isCall() {
        return CALLS.contains(verb());
    }

    /** Whether it is JDBC's {call f()} or {? = call f()}. */
    boolean isEscapedCall() {
        return isInBraces && isCall();
    }

    /** Whether the first placeholder takes a function's result. */
    boolean returnsValue() {
        return returnsValue;
    }

    boolean beginsTransaction() {
        boolean namesOne = word(1).isEmpty() || TRANSACTION_WORDS.contains(word(1));
        boolean isBegin = verb().equals("BEGIN") && (namesOne || TRANSACTION_MODES.contains(word(1)));
        return !isSeveral && (isBegin || verb().equals("START") && word(1).equals("TRANSACTION"));
    }

    /** Not ROLLBACK TO SAVEPOINT, nor COMMIT AND CHAIN. */
    boolean endsTransaction() {
        boolean isBare = word(1).isEmpty() || TRANSACTION_WORDS.contains(word(1)) && word(2).isEmpty();
        return !isSeveral && isBare && (verb().equals("COMMIT") || verb().equals("ROLLBACK"));
    }

    private String word(int index) {
        return index < words.size() ? words.get(index) : "";
    }

    private char charAt(int index) {
        return index >= 0 && index < source.length() ? source.charAt(index) : ' ';
    }

    private static boolean isNamePart(char letter) {
        return letter == '_' || letter < 0x80 && Character.isLetterOrDigit(letter);
    }

    private static boolean isWordPart(char letter) {
        return letter == '$' || letter >= 0x80 || isNamePart(letter);
    }

    private int endOfName(int start) {
        int end = start;
        while (isNamePart(charAt(end))) {
            end++;
        }
        return end;
    }

    private void skipPast(String mark, int start) {
        int found = source.indexOf(mark, start);
        position = found < 0 ? source.length() : found + mark.length();
    }

    private boolean skipBlank() {
        char first = source.charAt(position);
        if (first <= ' ' || first == '\uFEFF') {
            position++;
        } else if (dialect.startsLineComment(source, position)) {
            skipPast("\n", position);
        } else if (first == '/' && charAt(position + 1) == '*') {
            skipBlockComment();
        } else {
            return false;
        }
        return true;
    }

    private void skipBlockComment() {
        int depth = 0;
        do {
            boolean opens = source.startsWith("/*", position) && (depth == 0 || dialect.nestsComments());
            boolean closes = source.startsWith("*/", position);
            depth += opens ? 1 : closes ? -1 : 0;
            position += opens || closes ? 2 : 1;
        } while (depth > 0 && position < source.length());
    }

    private void readToken() {
        char first = source.charAt(position);
        isSeveral |= hasEnded && first != ';';
        hasEnded |= first == ';';
        isInBraces |= first == '{' && words.isEmpty();
        if (first == '\'' || first == '"' || first == '`') {
            skipQuoted(first, first != '`' && dialect.hasBackslashEscapes());
        } else if (first == '$') {
            skipDollarQuoted();
        } else if (first == '?') {
            readQuestionMark();
        } else if (first == ':') {
            readColon();
        } else if (isWordPart(first)) {
            readWord();
        } else {
            position++;
        }
    }

    /** A doubled quote reads as two strings side by side, except that it must not end the escapes. */
    private void skipQuoted(char quote, boolean hasEscapes) {
        do {
            position++;
            while (position < source.length() && source.charAt(position) != quote) {
                position += hasEscapes && source.charAt(position) == '\\' ? 2 : 1;
            }
            position++;
        } while (charAt(position) == quote);
    }

    private void skipDollarQuoted() {
        int end = endOfName(position + 1);
        if (dialect.hasDollarQuotes() && charAt(end) == '$' && !Character.isDigit(charAt(position + 1))) {
            skipPast(source.substring(position, end + 1), end + 1);
        } else {
            position++;
        }
    }

    private void readWord() {
        int start = position;
        while (isWordPart(charAt(position))) {
            position++;
        }
        if (words.size() < KEPT_WORDS) {
            words.add(source.substring(start, position).toUpperCase(Locale.ROOT));
        }
        char prefix = position == start + 1 && charAt(position) == '\'' ? Character.toUpperCase(charAt(start)) : ' ';
        if (prefix == 'E') {
            skipQuoted('\'', true);
        } else if (prefix == 'Q') {
            // Oracle's q'[…]', with any delimiter.
            int bracket = "[({<".indexOf(charAt(position + 1));
            skipPast((bracket < 0 ? charAt(position + 1) : "])}>".charAt(bracket)) + "'", position + 2);
        }
    }

    /** Both PDO and PostgreSQL's JDBC driver take two for a question mark that is an operator. */
    private void readQuestionMark() {
        if (charAt(position + 1) == '?') {
            position++;
        } else {
            addPlaceholder(null);
        }
        position++;
    }

    /** A colon that clings to an operand is a cast, a slice or a path. */
    private void readColon() {
        int end = endOfName(position + 1);
        char before = charAt(position - 1);
        if (end > position + 1 && !isWordPart(before) && ":'\"".indexOf(before) < 0) {
            addPlaceholder(source.substring(position, end));
            rewritten.append(source, copied, position).append('?');
            copied = end;
        }
        position = end;
    }

    private void addPlaceholder(String name) {
        returnsValue |= isInBraces && words.isEmpty();
        placeholders.add(name);
    }
}
