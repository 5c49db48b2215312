package jnibridge;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Cancels a connection's statement when its time is up, or its thread is interrupted.
 *
 * A request that times out or is killed has its thread interrupted, which no read from a socket notices. The statement
 * would run on, with its locks. One thread looks at all connections in use, so a statement costs it nothing.
 */
final class JdbcWatch {
    private static final long TICK_MILLISECONDS = 100;

    /** The driver's own timeout goes first, since it may leave the connection in a better state. */
    private static final long GRACE_NANOSECONDS = TimeUnit.MILLISECONDS.toNanos(300);

    /** Its monitor guards it and the next. */
    private static final Set<JdbcWatch> watches = new HashSet<>();
    private static Thread watcher;

    private final JdbcDialect dialect;
    private volatile Statement statement;
    private volatile boolean hasCancelled;
    private Thread thread;
    private int seconds;
    private long deadline;

    JdbcWatch(JdbcDialect dialect) {
        this.dialect = dialect;
        synchronized (watches) {
            watches.add(this);
            if (watcher == null) {
                startWatcher();
            }
        }
    }

    void close() {
        synchronized (watches) {
            watches.remove(this);
        }
    }

    void begin(Statement running, int timeout) {
        thread = Thread.currentThread();
        seconds = timeout;
        deadline = timeout == 0 ? 0 : System.nanoTime() + TimeUnit.SECONDS.toNanos(timeout) + GRACE_NANOSECONDS;
        hasCancelled = false;
        statement = running;
    }

    /** Waits for a cancellation that is under way, which would otherwise hit the next statement. */
    synchronized void end() {
        statement = null;
    }

    boolean isRunning() {
        return statement != null;
    }

    /** For a driver that cannot cancel, or has read ahead. */
    void check() throws SQLException {
        if (hasCancelled) {
            throw new SQLException("The statement was cancelled", "HY008");
        }
    }

    /** Names the cause of a failure that this watch has brought about. */
    SQLException explain(SQLException failure) {
        if (hasCancelled && isLate()) {
            return new SQLException("The statement ran for longer than its timeout of " + seconds + " s", "HYT00");
        }
        return failure;
    }

    private boolean isLate() {
        return seconds > 0 && System.nanoTime() - deadline > 0;
    }

    private synchronized void look() {
        if (statement != null && (thread.isInterrupted() || isLate())) {
            cancel();
        }
    }

    synchronized void cancel() {
        hasCancelled = true;
        try {
            dialect.cancel(statement);
        } catch (SQLException | RuntimeException leftToCheck) {
            return;
        }
    }

    private static void startWatcher() {
        Runnable job = new Runnable() {
            @Override
            public void run() {
                patrol();
            }
        };
        watcher = new Thread(null, job, "jnibridge statements", 0, false);
        watcher.setContextClassLoader(null);
        watcher.setDaemon(true);
        watcher.start();
    }

    private static void patrol() {
        for (List<JdbcWatch> round = nextRound(); !round.isEmpty(); round = nextRound()) {
            for (JdbcWatch watch : round) {
                watch.look();
            }
        }
    }

    /** An empty round ends the thread. */
    private static List<JdbcWatch> nextRound() {
        synchronized (watches) {
            try {
                watches.wait(TICK_MILLISECONDS);
            } catch (InterruptedException notMeantForIt) {
                Thread.interrupted();
            }
            if (watches.isEmpty()) {
                watcher = null;
            }
            return new ArrayList<>(watches);
        }
    }
}
