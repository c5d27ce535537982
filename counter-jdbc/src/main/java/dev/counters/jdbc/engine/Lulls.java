package dev.counters.jdbc.engine;

import dev.counters.jdbc.spi.Sql;
import dev.counters.port.Deadline;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/**
 * Moments in which no transaction has deferred writes open. Only speed depends on them.
 *
 * <p>When PostgreSQL updates a row that others hold by a foreign key, it marks the old version with a multixact. Every
 * later reader of the row looks that up again, often on disk, until the page fills and is pruned. On a hot row this
 * can halve the writers' rate. An update in a lull leaves no such mark.
 */
final class Lulls {

    /** New writers queue behind this wait. */
    private static final Duration WAIT = Duration.ofMillis(20);

    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    /** After a lull, writers are left alone for so many times its length. */
    private static final int REST = 8;

    private Duration pause = FIRST_PAUSE;
    private Deadline nextTry = Deadline.after(Duration.ZERO);

    /**
     * Does the work in a lull, and returns whether it did. Where transactions are too long for a lull to come, it is
     * tried less and less often.
     */
    boolean attempt(Session session, Transaction.Work<?> work) throws SQLException {
        List<Sql> lull = session.dialect().keepWritersOut(DeltaTable.NAME);
        if (lull.isEmpty() || !nextTry.passed()) {
            return false;
        }
        long start = System.nanoTime();
        try {
            Transaction.run(session, WAIT, transaction -> {
                for (Sql sql : lull) {
                    session.send(sql);
                }
                return work.in(transaction);
            });
            pause = FIRST_PAUSE;
            nextTry = Deadline.after(Duration.ofNanos(REST * (System.nanoTime() - start)));
            return true;
        } catch (SQLException | StaleRead | IllegalArgumentException e) {
            // If the work is at fault, it fails again without a lull, and is reported then.
            nextTry = Deadline.after(pause);
            pause = pause.compareTo(LONGEST_PAUSE) < 0 ? pause.multipliedBy(2) : pause;
            return false;
        }
    }
}
