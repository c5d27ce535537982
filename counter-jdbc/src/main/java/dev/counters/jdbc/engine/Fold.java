package dev.counters.jdbc.engine;

import dev.counters.jdbc.engine.Backlogs.Backlog;
import dev.counters.jdbc.internal.dialect.Failure;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Moves one side's pending deltas into its column. It locks the counted rows, takes out their visible deltas and
 * adds their sums, all in one transaction, so it is safe on any number of JVMs and at any crash.
 */
final class Fold {

    private static final int ROWS_PER_FOLD = 200;
    private static final int DELTAS_PER_FOLD = 20_000;
    private static final int CHANGES_OF_A_HOT_ROW = 50;

    /** Writers wait while a fold works in a lull, so a long backlog is folded beside them. */
    private static final int DELTAS_PER_LULL = 2_000;

    /** On InnoDB new writers queue behind this wait, so it is short. */
    private static final Duration LOCK_WAIT = Duration.ofMillis(50);

    private static final System.Logger LOG = System.getLogger(Fold.class.getName());

    private final Session session;
    private final TallyPlan plan;
    private final Lulls lulls;
    private final Backlogs backlogs;
    private long found;
    private long folded;
    private boolean complete = true;

    Fold(Session session, TallyPlan plan, Lulls lulls) {
        this.session = session;
        this.plan = plan;
        this.lulls = lulls;
        this.backlogs = new Backlogs(session, plan);
    }

    /** Visits each id that has deltas once, and folds those that are due. */
    void run(Predicate<Backlog> isDue) throws SQLException {
        List<Backlog> page = backlogs.list(null, ROWS_PER_FOLD);
        while (!page.isEmpty()) {
            found += page.stream().mapToLong(Backlog::deltas).sum();
            List<Backlog> due = page.stream().filter(isDue).toList();
            List<String> keys = new ArrayList<>(keysOf(due));
            keys.removeAll(foldHotInLull(due));
            if (!keys.isEmpty()) {
                foldOrSplit(keys);
            }
            page = page.size() < ROWS_PER_FOLD
                    ? List.of()
                    : backlogs.list(page.get(page.size() - 1).rowKey(), ROWS_PER_FOLD);
        }
    }

    /** How many rows were pending. */
    long found() {
        return found;
    }

    /** About how many changes it has folded. */
    long folded() {
        return folded;
    }

    /** Whether every delta that was due has been folded. */
    boolean complete() {
        return complete;
    }

    /** Returns the keys that it folded. */
    private List<String> foldHotInLull(List<Backlog> page) throws SQLException {
        List<Backlog> hot = page.stream()
                .filter(key -> key.changes() >= CHANGES_OF_A_HOT_ROW)
                .toList();
        if (hot.isEmpty() || hot.stream().mapToLong(Backlog::deltas).sum() > DELTAS_PER_LULL) {
            return List.of();
        }
        List<String> keys = keysOf(hot);
        session.moveDeadline(Upkeep.deadline());
        return lulls.attempt(session, transaction -> fold(transaction, keys)) ? keys : List.of();
    }

    private static List<String> keysOf(List<Backlog> page) {
        return page.stream().map(Backlog::rowKey).toList();
    }

    /** A row that is held, or whose update fails, must not keep the others waiting. */
    private void foldOrSplit(List<String> keys) throws SQLException {
        try {
            boolean all;
            do {
                session.moveDeadline(Upkeep.deadline());
                all = Transaction.run(session, LOCK_WAIT, transaction -> fold(transaction, keys));
            } while (!all && !Thread.currentThread().isInterrupted());
        } catch (SQLException | StaleRead | IllegalArgumentException e) {
            Failure failure = e instanceof SQLException error
                    ? session.dialect().classify(error)
                    : e instanceof StaleRead ? Failure.CONFLICT : Failure.REJECTED;
            if (failure == Failure.LOST || Thread.currentThread().isInterrupted()) {
                throw e;
            }
            if (keys.size() > 1) {
                foldOrSplit(keys.subList(0, keys.size() / 2));
                foldOrSplit(keys.subList(keys.size() / 2, keys.size()));
                return;
            }
            complete = false;
            LOG.log(
                    failure == Failure.REJECTED ? System.Logger.Level.WARNING : System.Logger.Level.DEBUG,
                    "The deltas of " + plan.tally() + " " + keys.get(0) + " stay pending for now",
                    e);
        }
    }

    /** Returns whether it took all that was there. */
    private boolean fold(Transaction transaction, List<String> keys) throws SQLException {
        TallyRows rows = TallyRows.lockCounts(
                session, plan, keys.stream().map(plan.idType()::parse).toList());
        session.flush();
        Function<String, Object> idOf = key -> rows.spelling(plan.idType().parse(key));
        Backlogs.Taken taken = backlogs.take(keys, key -> rows.exists(idOf.apply(key)), DELTAS_PER_FOLD);
        Map<Object, Long> sums = new LinkedHashMap<>();
        taken.sums().forEach((key, sum) -> sums.merge(idOf.apply(key), sum, Long::sum));
        CountWrites counts = new CountWrites(session);
        sums.forEach((id, sum) -> {
            Row row = rows.countRow(id);
            long before = row == null ? 0 : row.value();
            // Part of a backlog may sum to less than zero; what the column cannot take then stays pending.
            long floor = taken.all() ? 0 : Long.MIN_VALUE;
            long after = Math.min(plan.valueColumn().max(), Math.max(floor, before + sum));
            if (rows.exists(id) && after != before + sum) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "The count of {0} {1} has drifted and stops at {2}: repair() corrects it",
                        plan.tally(),
                        id.toString(),
                        after);
            }
            if (rows.exists(id) && after != before) {
                counts.move(plan, id, row, after - before);
            }
        });

        transaction.commit(counts.write());
        folded += taken.changes();
        return taken.all();
    }
}
