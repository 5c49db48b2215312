package jnibridge;

import java.io.IOException;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** What stands behind a PDOStatement. Its replies are chunks for src/pdo/statement.c, which says what they hold. */
final class JdbcStatement {
    /** PDO's FETCH_ORI_ constants. */
    private static final int NEXT = 0;
    private static final int PRIOR = 1;
    private static final int FIRST = 2;
    private static final int LAST = 3;
    private static final int ABSOLUTE = 4;

    private static final JdbcRun.Style[] STYLES = JdbcRun.Style.values();

    final JdbcSql sql;
    private final JdbcSession session;
    private final JdbcParameters parameters;
    private PreparedStatement prepared;
    private JdbcRun run;

    /** The script's place: a result, and the page of it that it has. */
    private int resultIndex;
    private int pageIndex;

    JdbcStatement(JdbcSession session, JdbcSql sql) throws SQLException {
        this.session = session;
        this.sql = sql;
        sql.checkPlaceholders();
        parameters = new JdbcParameters(sql, session.dialect);
        if (!sql.isCall()) {
            prepare(false);
        }
    }

    private void prepare(boolean isCallable) throws SQLException {
        closePrepared();
        if (isCallable) {
            prepared = session.connection.prepareCall(sql.text);
        } else if (session.wantsKeys(sql)) {
            prepared = session.connection.prepareStatement(sql.text, Statement.RETURN_GENERATED_KEYS);
        } else {
            prepared = session.connection.prepareStatement(sql.text);
        }
    }

    /** The placeholders' names, or their count if they have none. */
    char[] placeholders() throws SQLException {
        List<String> names = sql.placeholders;
        boolean areNamed = !names.isEmpty() && names.get(0) != null;
        return session.reply().write(areNamed ? names : (Object) names.size()).endChunk();
    }

    void attach(int position, Object value) {
        parameters.attach(position, value);
    }

    /** Only the parameters tell whether a call has outputs, so it is prepared here. */
    char[] execute(byte[] encoded, int style, int timeout) throws SQLException, IOException {
        closeCursor();
        session.claim();
        parameters.read(encoded);
        boolean isCallable = parameters.hasOutputs() || sql.isEscapedCall();
        if (prepared == null || sql.isCall() && isCallable && !(prepared instanceof CallableStatement)) {
            prepare(isCallable);
        }
        boolean isLazy = STYLES[style] == JdbcRun.Style.LAZY;
        JdbcRun.Style chosen = isLazy && !sql.isQuery() ? JdbcRun.Style.EAGER : STYLES[style];
        run = new JdbcRun(session, prepared, sql, parameters, chosen, timeout);
        resultIndex = 0;
        try {
            session.start(run);
        } catch (SQLException failure) {
            closeCursor();
            throw failure;
        }
        return openResult();
    }

    /** Null if there is none. */
    char[] nextResult() throws SQLException, IOException {
        if (run == null) {
            return null;
        }
        run.resume(true);
        if (resultIndex + 1 < run.results.size()) {
            resultIndex++;
            return openResult();
        }
        SQLException failure = run.failure;
        closeCursor();
        if (failure != null) {
            throw failure;
        }
        return null;
    }

    private JdbcResult result() {
        return run.results.get(resultIndex);
    }

    private char[] openResult() throws SQLException, IOException {
        JdbcResult result = result();
        JdbcWriter reply = session.reply();
        boolean isScrollable = run.style == JdbcRun.Style.SCROLLABLE;
        pageIndex = isScrollable ? -1 : 0;
        reply.beginList(5);
        writePage(reply);
        reply.write(run.style == JdbcRun.Style.LAZY ? 0 : result.count);
        reply.write(result.columns == null ? List.of() : result.columns.labels);
        reply.write(resultIndex == 0 ? run.outputs : null);
        reply.endList();
        return reply.endChunk();
    }

    char[] fetch(int orientation, long offset) throws SQLException, IOException {
        JdbcResult result = result();
        if (run.style == JdbcRun.Style.SCROLLABLE) {
            pageIndex = (int) Math.max(-1, Math.min(scrolled(orientation, offset), result.pages.size()));
        } else if (++pageIndex >= result.pages.size()) {
            readMore(result);
        }
        JdbcWriter reply = session.reply();
        reply.beginList(2);
        writePage(reply);
        reply.endList();
        return reply.endChunk();
    }

    /** As in SQL, an absolute offset counts from 1, or from the end if it is negative. */
    private long scrolled(int orientation, long offset) {
        int count = result().pages.size();
        long bounded = Math.max(-1L - count, Math.min(offset, 1L + count));
        switch (orientation) {
            case NEXT:
                return pageIndex + 1L;
            case PRIOR:
                return pageIndex - 1L;
            case FIRST:
                return 0;
            case LAST:
                return count - 1L;
            case ABSOLUTE:
                return offset < 0 ? count + bounded : bounded - 1;
            default:
                return pageIndex + bounded;
        }
    }

    /** The script has read all that is in the spool. */
    private void readMore(JdbcResult result) throws SQLException, IOException {
        if (result.hasUnreadRows()) {
            run.spool.clear();
            result.pages.clear();
            pageIndex = 0;
            run.resume(false);
        }
        if (pageIndex >= result.pages.size() && run.failure != null) {
            throw run.failure;
        }
    }

    private void writePage(JdbcWriter reply) throws SQLException, IOException {
        JdbcResult result = result();
        if (pageIndex >= 0 && pageIndex < result.pages.size()) {
            run.spool.copy(result.pages.get(pageIndex), reply);
        } else {
            reply.write(List.of());
        }
        boolean hasMore = run.style == JdbcRun.Style.SCROLLABLE || pageIndex + 1 < result.pages.size()
            || result.hasUnreadRows() || run.failure != null;
        reply.write(hasMore);
        if (!hasMore && !result.hasLongValues && resultIndex + 1 == run.results.size()) {
            run.spool.clear();
        }
    }

    /** A piece of a long value. */
    char[] piece(int page) throws IOException {
        JdbcWriter reply = session.reply();
        run.spool.copy(page, reply);
        return reply.endChunk();
    }

    char[] describe(int column) throws SQLException {
        return session.reply().write(result().columns.describe(column)).endChunk();
    }

    void closeCursor() throws SQLException, IOException {
        JdbcRun closing = run;
        run = null;
        if (closing != null) {
            closing.close();
        }
    }

    void close() throws SQLException, IOException {
        session.forget(this);
        try {
            closeCursor();
        } finally {
            closePrepared();
        }
    }

    private void closePrepared() throws SQLException {
        PreparedStatement closing = prepared;
        prepared = null;
        if (closing != null) {
            closing.close();
        }
    }
}
