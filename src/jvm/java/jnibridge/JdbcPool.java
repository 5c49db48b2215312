package jnibridge;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The persistent connections that no request is using. In a shared JVM they serve all workers. */
final class JdbcPool {
    private static final int PING_SECONDS = 5;

    private static final Map<JdbcLogin, Deque<JdbcDialect>> idle = new HashMap<>();

    private JdbcPool() {
    }

    /** One that still works, or null. */
    static JdbcDialect take(JdbcLogin login) {
        for (JdbcDialect found = takeLatest(login); found != null; found = takeLatest(login)) {
            if (works(found.connection)) {
                return found;
            }
            discard(found.connection);
        }
        return null;
    }

    static synchronized void give(JdbcLogin login, JdbcDialect dialect) {
        idle.putIfAbsent(login, new ArrayDeque<>());
        idle.get(login).push(dialect);
    }

    private static synchronized JdbcDialect takeLatest(JdbcLogin login) {
        return idle.containsKey(login) ? idle.get(login).poll() : null;
    }

    static boolean works(Connection connection) {
        try {
            return connection.isValid(PING_SECONDS);
        } catch (SQLException | RuntimeException | AbstractMethodError untold) {
            return false;
        }
    }

    /** No script is left to hear of a failure. */
    static void discard(Connection connection) {
        try {
            connection.close();
        } catch (SQLException | RuntimeException unheard) {
            return;
        }
    }
}
