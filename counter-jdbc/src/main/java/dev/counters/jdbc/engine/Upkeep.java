package dev.counters.jdbc.engine;

import dev.counters.port.Deadline;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The background work on the library's own tables, for each tenant: folds deltas and purges expired once keys. */
final class Upkeep implements AutoCloseable {

    private static final Duration FOLD_EVERY = Duration.ofMillis(200);

    /** Every deferred call sums the pending rows, so the fold comes sooner while it finds many. */
    private static final Duration FOLD_WHEN_BUSY_EVERY = Duration.ofMillis(40);

    private static final int DELTAS_OF_A_BUSY_FOLD = 50;

    /** With no deferred mapping, only an earlier one can have left deltas. */
    private static final Duration LOOK_FOR_LEFTOVERS_EVERY = Duration.ofSeconds(2);

    private static final Duration PURGE_AT_LEAST_EVERY = Duration.ofMinutes(1);
    private static final Duration PURGE_AT_MOST_EVERY = Duration.ofMillis(100);
    private static final Duration STEP_TIMEOUT = Duration.ofSeconds(10);
    private static final int KEYS_PER_PURGE = 1_000;
    private static final int CHANGES_PER_VACUUM = 2_000;
    private static final System.Logger LOG = System.getLogger(Upkeep.class.getName());

    private final Store store;
    private final Calls calls;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.named("upkeep"), new ThreadPoolExecutor.DiscardPolicy());
    private final Map<String, Long> foldedSinceVacuum = new HashMap<>();
    private final Lulls lulls = new Lulls();
    private final FoldTurns turns = new FoldTurns();
    private final Set<String> failing = new HashSet<>();
    private volatile long caughtUpAt = System.nanoTime();
    private volatile boolean idle = true;
    private long lastCompleteAt = caughtUpAt;
    private Duration waitedForConnection = Duration.ZERO;
    private boolean reachedAll;
    private boolean busy;

    Upkeep(Store store, Calls calls) {
        this.store = store;
        this.calls = calls;
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** The deadline of one step of background work. */
    static Deadline deadline() {
        return Deadline.after(STEP_TIMEOUT);
    }

    void start() {
        if (store.tables().hasDeltas() && !store.plans().countedSides().isEmpty()) {
            scheduleFold();
        }
        if (store.tenancy().isKnown()) {
            Duration half = store.onceRetention().dividedBy(2);
            long pause = Collections.max(
                            List.of(PURGE_AT_MOST_EVERY, Collections.min(List.of(half, PURGE_AT_LEAST_EVERY))))
                    .toMillis();
            thread.scheduleWithFixedDelay(this::purge, pause, pause, TimeUnit.MILLISECONDS);
        }
    }

    /** See {@link SqlCounterPort#deferredLag()}. */
    Duration lag() {
        Duration age = Duration.ofNanos(System.nanoTime() - caughtUpAt);
        // A fold that is stuck has not yet said that it is no longer idle.
        boolean overdue = store.plans().anyDeferred() && age.compareTo(FOLD_EVERY.multipliedBy(5)) > 0;
        return idle && !overdue ? Duration.ZERO : age;
    }

    /** Stops, and then folds once more so that a clean shutdown leaves the columns current. */
    @Override
    public void close() {
        if (store.plans().anyDeferred()) {
            thread.execute(() -> fold(true));
        }
        Threads.stop(thread);
    }

    private void scheduleFold() {
        Duration usual = store.plans().anyDeferred() ? FOLD_EVERY : LOOK_FOR_LEFTOVERS_EVERY;
        Runnable foldAndGoOn = () -> {
            fold(false);
            scheduleFold();
        };
        // The wait for a connection from a crowded pool counts as part of the pause.
        Duration pause = (busy ? FOLD_WHEN_BUSY_EVERY : usual).minus(waitedForConnection);
        thread.schedule(foldAndGoOn, pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void fold(boolean closing) {
        long start = System.nanoTime();
        waitedForConnection = Duration.ZERO;
        turns.startRound(reachedAll && !closing);
        List<Fold> folds = new ArrayList<>();
        reachedAll = forEachTenant("Folding deferred counts", (session, tenant) -> {
            if (folds.isEmpty()) {
                waitedForConnection = Duration.ofNanos(System.nanoTime() - start);
            }
            long folded = 0;
            for (TallyPlan side : store.plans().countedSides()) {
                Fold fold = new Fold(session, side, lulls);
                folds.add(fold);
                fold.run(backlog -> turns.isDue(tenant, side.tally(), backlog));
                folded += fold.folded();
            }
            vacuum(session, tenant, folded);
        });
        boolean complete = reachedAll && folds.stream().allMatch(Fold::complete);
        if (complete) {
            // The deltas that were left for the next round have all come since the last.
            caughtUpAt = turns.leftAny() ? lastCompleteAt : start;
            lastCompleteAt = start;
        }
        long found = folds.stream().mapToLong(Fold::found).sum();
        // Rows that stay held are tried at the usual pace, because on InnoDB each try makes their writers wait.
        busy = complete && found >= DELTAS_OF_A_BUSY_FOLD;
        idle = complete && found == 0;
    }

    /** Every read of a deferred count would otherwise step over the dead rows until the database's own turn came. */
    private void vacuum(Session session, String tenant, long folded) throws SQLException {
        Optional<String> vacuum = store.dialect().vacuum(DeltaTable.NAME);
        if (vacuum.isPresent() && foldedSinceVacuum.merge(tenant, folded, Long::sum) >= CHANGES_PER_VACUUM) {
            foldedSinceVacuum.remove(tenant);
            OwnTables.execute(session.runner().connection(), vacuum.get());
        }
    }

    private void purge() {
        if (!store.tables().hasOnceKeys()) {
            return;
        }
        forEachTenant("Purging once keys", (session, tenant) -> {
            int purged;
            do {
                session.moveDeadline(deadline());
                purged = Transaction.run(session, STEP_TIMEOUT, transaction -> {
                    int found = new OnceTable(session).purge(KEYS_PER_PURGE);
                    transaction.commit(List.of());
                    return found;
                });
            } while (purged == KEYS_PER_PURGE && !Thread.currentThread().isInterrupted());
        });
    }

    private interface TenantWork {
        void run(Session session, String tenant) throws SQLException;
    }

    /** Returns whether it all worked. Nothing may escape, because that would end the schedule. */
    private boolean forEachTenant(String task, TenantWork work) {
        List<String> tenants = new ArrayList<>();
        boolean worked =
                attempt(task, () -> tenants.addAll(store.tenancy().names().all()));
        for (String tenant : tenants) {
            worked &= attempt(
                    tenant.isEmpty() ? task : task + " of " + tenant,
                    () -> store.tenancy()
                            .names()
                            .call(
                                    tenant,
                                    () -> calls.run(deadline(), session -> {
                                        work.run(session, tenant);
                                        return true;
                                    })));
        }
        return worked;
    }

    /** Warns when a task starts to fail, and not again until it has worked. */
    private boolean attempt(String task, Runnable work) {
        try {
            work.run();
            failing.remove(task);
            return true;
        } catch (RuntimeException | Error e) {
            boolean news = failing.add(task) && !thread.isShutdown();
            LOG.log(
                    news ? System.Logger.Level.WARNING : System.Logger.Level.DEBUG,
                    task + " failed, and will be tried again",
                    e);
            return false;
        }
    }
}
