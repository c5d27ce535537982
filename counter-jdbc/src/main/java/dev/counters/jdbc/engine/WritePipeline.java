package dev.counters.jdbc.engine;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.ConflictException;
import dev.counters.domain.CounterException;
import dev.counters.domain.Relation;
import dev.counters.domain.StoreException;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.internal.dialect.Failure;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jdbc.spi.Written;
import dev.counters.port.Batch;
import dev.counters.port.Cell;
import dev.counters.port.Decision;
import dev.counters.port.Pair;
import dev.counters.port.PreparedSet;
import dev.counters.port.Result;
import dev.counters.port.RowId;
import dev.counters.port.RowsHeldException;
import dev.counters.port.Rules;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes one batch: claim the parent rows, read, decide, write the net differences, settle the counts, commit.
 *
 * <p>One pass nearly always does it. If a write proves a read wrong, because a writer that took none of our locks came
 * between, because the caller's snapshot is old or because a {@link Flood} has ended, the pass is undone and made again
 * with more care.
 */
final class WritePipeline {

    private static final int MAX_PASSES = 4;

    /** An optimistic write that has lost this often locks first, so that it cannot starve. */
    private static final int OPTIMISTIC_ATTEMPTS = 3;

    /** MySQL and MariaDB limit a statement's whole time and not just its wait, so larger batches get longer. */
    private static final Duration WORK_PER_CHANGE = Duration.ofNanos(100_000);

    private final Session session;
    private final Batch batch;
    private final List<PreparedSet> prepared;
    private final List<ChangeSet> sets;
    private final Flood.Part flood;
    private boolean driftSeen;

    private WritePipeline(Session session, Batch batch, List<PreparedSet> prepared) {
        this.session = session;
        this.batch = batch;
        this.prepared = prepared;
        this.sets = prepared.stream().map(PreparedSet::set).toList();
        this.flood = session.store().flood().partOf(session, sets);
    }

    static List<Result> write(Session session, Batch batch) throws SQLException {
        List<PreparedSet> prepared = batch.claim();
        if (prepared.isEmpty()) {
            return List.of();
        }
        session.moveDeadline(batch.deadline());
        GuardedUpdate shortcut =
                prepared.size() == 1 && batch.attempt() == 1 ? GuardedUpdate.of(session, prepared.get(0)) : null;
        Result result = shortcut == null ? null : shortcut.run(session, batch);
        return result != null ? List.of(result) : new WritePipeline(session, batch, prepared).run();
    }

    private List<Result> run() throws SQLException {
        for (int pass = 1; ; pass++) {
            if (session.deadline().passed()) {
                throw new UnavailableException("The deadline passed before the write was complete", null);
            }
            boolean first = pass == 1;
            BatchState state = new BatchState(session, sets, !first && session.readsStaleRows());
            try {
                return Transaction.run(session, lockWait(), transaction -> pass(transaction, state, first));
            } catch (StaleRead e) {
                giveUpAfter(pass, state, e);
            } catch (SQLException e) {
                Failure failure = session.dialect().classify(e);
                if (failure != Failure.LOST && flood.takesBlame()) {
                    continue;
                }
                switch (failure) {
                    case DUPLICATE, IN_TRANSACTION -> giveUpAfter(pass, state, e);
                    case LOCK_WAIT -> throw held(e);
                    case NO_TABLE -> throw missingTable(state, e);
                    default -> throw e;
                }
            }
        }
    }

    private List<Result> pass(Transaction transaction, BatchState state, boolean first) throws SQLException {
        boolean optimistic = first && batch.attempt() <= OPTIMISTIC_ATTEMPTS && allOptimistic(state);
        boolean presuming = first && !optimistic && flood.mayPresume();
        if (presuming) {
            state.presume();
        }
        state.resolve();
        state.read(
                optimistic ? RowLocks.Mode.UNLOCKED : RowLocks.Mode.LOCKING,
                driftSeen && session.store().tables().hasDeltas());
        Decision decision = Rules.decide(sets, state);
        boolean proved = state.isProvedBy(decision);
        flood.decided(proved);
        if (!proved && (presuming || (first && session.readsStaleRows()))) {
            throw new StaleRead("a presumption may be wrong, or the caller's snapshot old");
        }
        if (!driftSeen && showsDrift(decision)) {
            driftSeen = true;
            throw new StaleRead("a count seems to have drifted, but pending deltas or a new row may explain it");
        }
        CountWrites counts = new CountWrites(session);
        Set<Cell> claimed = optimistic ? OptimisticClaim.claim(session, state, decision, counts) : Set.of();
        if (decision.isEmpty()) {
            // Changes that cancel out still shaped each other's outcomes, so no caller may have withdrawn.
            batch.committing();
            transaction.dismiss();
        } else {
            if (presuming) {
                // Where an insert is left to lock its actor, that is out of order, and the dialect can refuse to wait.
                session.limitLockWaits(Duration.ZERO);
                flood.leaveToInserts();
            }
            // Counts go first: a missing row of counts is locked only by its insert, which must come before any pair's.
            settle(state, decision, claimed, counts);
            Written written = new Written(counts.write(), decision.added().keySet(), decision.removed());
            writePairs(state, decision);
            transaction.commit(() -> written, batch::committing);
        }
        return decision.results();
    }

    private void writePairs(BatchState state, Decision decision) throws SQLException {
        if (!decision.receipts().isEmpty()) {
            session.store().tables().sawOnceKeys();
            new OnceTable(session).insert(decision.receipts());
        }
        LinkWrites links = new LinkWrites(session, prepared, decision);
        for (Map.Entry<Relation<?, ?>, PairRows> relation : state.relations().entrySet()) {
            links.write(relation.getKey(), relation.getValue());
        }
    }

    private static void settle(BatchState state, Decision decision, Set<Cell> claimed, CountWrites counts) {
        decision.deltas().forEach((cell, delta) -> {
            TallyRows rows = state.tally(cell.tally());
            if (rows.plan().count() != null && !rows.plan().deferred() && !claimed.contains(cell)) {
                counts.move(rows.plan(), cell.id(), rows.countRow(cell.id()), delta);
            }
        });
        // A deferred count was read without its lock, so its deltas follow the pairs alone. The fold stops at zero.
        for (TallyRows rows : state.tallies()) {
            TallyPlan plan = rows.plan();
            if (plan.deferred()) {
                defer(counts, plan, decision.added().keySet(), 1);
                defer(counts, plan, decision.removed(), -1);
            }
        }
    }

    private static void defer(CountWrites counts, TallyPlan side, Set<Pair> pairs, long delta) {
        for (Pair pair : pairs) {
            if (pair.relation().equals(side.tally().counter())) {
                counts.defer(side, pair.id(side.role()), delta);
            }
        }
    }

    private static boolean allOptimistic(BatchState state) {
        return state.tallies().stream()
                        .map(TallyRows::plan)
                        .allMatch(plan -> plan.strategy() == Strategy.OPTIMISTIC_LOCK && !plan.deferred())
                && state.tallies().stream().anyMatch(rows -> rows.plan().count() != null);
    }

    private static boolean showsDrift(Decision decision) {
        return decision.results().stream()
                .anyMatch(result -> result instanceof Result.Accepted accepted
                        && !accepted.drifted().isEmpty());
    }

    private Duration lockWait() {
        long changes = sets.stream().mapToLong(set -> set.changes().size()).sum();
        return batch.lockWait().plus(WORK_PER_CHANGE.multipliedBy(changes - 1));
    }

    /** Where no other writer can have come between, a write that keeps failing is at fault itself. */
    private void giveUpAfter(int pass, BatchState state, Exception cause) {
        if (pass < MAX_PASSES) {
            return;
        }
        if (session.joined()) {
            throw new ConflictException(
                    "Your transaction cannot see a row that is in the way: " + cause.getMessage(), cause);
        }
        boolean racing = state.relations().values().stream()
                .anyMatch(rows -> !rows.plan().serialised());
        if (racing && sets.size() == 1) {
            throw new ConflictException("Other writers kept changing the same pair: " + cause.getMessage(), cause);
        }
        throw new StoreException("The database would not take the write: " + cause.getMessage(), cause);
    }

    private CounterException held(SQLException cause) throws SQLException {
        if (session.joined()) {
            return new UnavailableException(
                    "The wait ran out while another transaction held a row that this call needs", cause);
        }
        Set<RowId> rows = Transaction.run(session, lockWait(), transaction -> {
            Set<RowId> held = new BatchState(session, sets, false).findHeld();
            transaction.dismiss();
            return held;
        });
        return new RowsHeldException(rows, cause);
    }

    /** In a batch this is a plain failure, so that the sets which need no such table are written apart. */
    private CounterException missingTable(BatchState state, SQLException cause) throws SQLException {
        if (sets.size() > 1 || !state.hasOnceKeys()) {
            throw cause;
        }
        return session.store().tables().missing("Once keys", OnceTable.NAME);
    }
}
