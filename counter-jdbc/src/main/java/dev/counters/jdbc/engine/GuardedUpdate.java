package dev.counters.jdbc.engine;

import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.IdType;
import dev.counters.domain.Outcome;
import dev.counters.domain.RelationChange;
import dev.counters.jdbc.internal.schema.Place;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.Written;
import dev.counters.port.Batch;
import dev.counters.port.Pair;
import dev.counters.port.PreparedSet;
import dev.counters.port.Result;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shortcut for a lone, ordinary change: one statement that locks, checks and writes, in one round trip.
 *
 * <p>It only ever says yes. Whenever its guard does not hold it keeps nothing and leaves the change to the pipeline, so
 * refusals and repeats are for the rules alone. It takes its locks in the global order. If it commits by itself it does
 * not wait for them, because its caller can no longer withdraw.
 *
 * @param set the set of that one change
 * @param plan the amount, or the targets' side
 * @param id whose number moves
 * @param delta how far
 * @param pair the pair that is added or removed, or null for an amount
 */
record GuardedUpdate(
        PreparedSet set,
        TallyPlan plan,
        Object id,
        long delta,
        @Nullable Pair pair) {

    /** The shortcut for a set, or null if it has none. */
    static @Nullable GuardedUpdate of(Session session, PreparedSet set) {
        List<Change> changes = set.set().changes();
        if (changes.size() > 1
                || set.set().onceKey() != null
                || !(session.joined() ? session.pipelines() : session.commitsInSql())) {
            return null;
        }
        Plans plans = session.store().plans();
        GuardedUpdate update = changes.get(0) instanceof RelationChange pair
                ? of(plans, set, pair)
                : of(plans, set, (AmountChange) changes.get(0));
        return update != null && update.suits() ? update : null;
    }

    /** Makes the change and returns its result, or writes nothing and returns null. */
    @Nullable
    Result run(Session session, Batch batch) throws SQLException {
        GuardedSql guarded = new GuardedSql(session, this);
        Sql sql = guarded.build(batch.lockWait()).orElse(null);
        if (sql == null) {
            return null;
        }
        List<Written.Count> moved = new ArrayList<>(1);
        try {
            Transaction.runOneStatement(session, batch.lockWait(), transaction -> {
                session.read(sql, row -> moved.add(guarded.count(row)));
                transaction.commit(() -> written(moved), batch::committing);
                return moved;
            });
        } catch (SQLException e) {
            // It has been undone. If the change is at fault, the pipeline meets the same error and explains it.
            return null;
        }
        if (moved.isEmpty()) {
            return null;
        }
        Outcome outcome =
                new Outcome(true, pair != null && delta > 0, moved.get(0).value(), false);
        return new Result.Accepted(List.of(outcome), List.of());
    }

    private static @Nullable GuardedUpdate of(Plans plans, PreparedSet set, RelationChange change) {
        RelationPlan plan = plans.of(change.relation());
        boolean ordinary = change.kind() != RelationChange.Kind.TOGGLE
                && !(change.relation().refusesSelf() && change.actor().equals(change.target()))
                && plan.actor().count() == null
                && plan.isProvedByItsWrite(change)
                && !plan.sharesTable()
                && (plan.actor().parent() == null || isByKey(plan.actor().parent()))
                && plan.actor().idType() != IdType.STRING;
        long delta = change.kind() == RelationChange.Kind.ADD ? 1 : -1;
        Pair pair = new Pair(change.relation(), change.actor(), change.target());
        return ordinary ? new GuardedUpdate(set, plan.target(), change.target(), delta, pair) : null;
    }

    private static @Nullable GuardedUpdate of(Plans plans, PreparedSet set, AmountChange change) {
        TallyPlan plan = plans.of(change.amount());
        return switch (change.kind()) {
            case ADD -> new GuardedUpdate(set, plan, change.id(), change.operand(), null);
            case SUBTRACT -> new GuardedUpdate(set, plan, change.id(), -change.operand(), null);
            case SET, COMPARE_AND_SET -> null;
        };
    }

    /** A deferred count is not read before the write, so it must be rising, and in a column that it cannot fill. */
    private boolean suits() {
        return (plan.deferred()
                        ? delta > 0 && plan.valueColumn().max() >= Integer.MAX_VALUE
                        : plan.strategy() != Strategy.OPTIMISTIC_LOCK)
                && plan.count() != null
                && isByKey(plan.count())
                && !plan.countsApart()
                && plan.idType() != IdType.STRING;
    }

    /** Through another index, InnoDB may lock that index's entry and not the row. */
    private static boolean isByKey(Place place) {
        return place.lookup().equals(place.table().key());
    }

    private Written written(List<Written.Count> moved) {
        List<Pair> pairs = pair == null || moved.isEmpty() ? List.of() : List.of(pair);
        return new Written(
                plan.deferred() ? List.of() : moved, delta > 0 ? pairs : List.of(), delta > 0 ? List.of() : pairs);
    }
}
