package dev.counters.jdbc.engine;

import dev.counters.domain.Amount;
import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.IdType;
import dev.counters.domain.Outcome;
import dev.counters.domain.RelationChange;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Failure;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Assignment;
import dev.counters.jdbc.internal.schema.Place;
import dev.counters.jdbc.internal.schema.Table;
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
 * {@link Strategy#ATOMIC_UPDATE} for a lone, ordinary change, where one statement can make it: a guarded update that
 * goes out with its commit, in one round trip.
 *
 * <p>It only ever says yes. It skips locked rows, so it takes part in no lock order, and whenever its guard does not
 * hold it writes nothing and leaves the change to the pipeline. Refusals and repeats are decided by the rules alone.
 */
final class GuardedUpdate {

    private final Session session;
    private final PreparedSet set;
    private final TallyPlan plan;
    private final Object id;
    private final long delta;
    private final @Nullable RelationChange pair;
    private final List<Written.Count> moved = new ArrayList<>(1);

    private GuardedUpdate(
            Session session, PreparedSet set, TallyPlan plan, Object id, long delta, @Nullable RelationChange pair) {
        this.session = session;
        this.set = set;
        this.plan = plan;
        this.id = id;
        this.delta = delta;
        this.pair = pair;
    }

    /** The shortcut for a set, or null if it has none. */
    static @Nullable GuardedUpdate of(Session session, PreparedSet set) {
        List<Change> changes = set.set().changes();
        if (changes.size() > 1
                || set.set().onceKey() != null
                || session.joined()
                || !session.dialect().writesInQueries()
                || !session.pipelines()
                || !session.runner().allowsEarlyCommit()) {
            return null;
        }
        GuardedUpdate update = changes.get(0) instanceof RelationChange pair
                ? of(session, set, pair)
                : of(session, set, (AmountChange) changes.get(0));
        return update != null && suits(update.plan) ? update : null;
    }

    /** Makes the change and returns its result, or writes nothing and returns null. */
    @Nullable
    Result run(Batch batch) throws SQLException {
        try {
            boolean made = Transaction.run(session, batch.lockWait(), transaction -> {
                session.read(statement(), this::accept);
                transaction.commit(this::written, batch::committing);
                return !moved.isEmpty();
            });
            return made ? result() : null;
        } catch (SQLException e) {
            Failure failure = session.dialect().classify(e);
            if (failure == Failure.LOST || failure == Failure.REJECTED) {
                throw e;
            }
            return null;
        }
    }

    private static @Nullable GuardedUpdate of(Session session, PreparedSet set, RelationChange change) {
        RelationPlan plan = session.store().plans().of(change.relation());
        boolean ordinary = change.kind() != RelationChange.Kind.TOGGLE
                && !(change.relation().refusesSelf() && change.actor().equals(change.target()))
                && plan.actor().count() == null
                && plan.actor().idType() != IdType.STRING
                && plan.link().layout().state() == null
                && plan.link().actor().isInRange(change.actor())
                && plan.link().target().isInRange(change.target());
        long delta = change.kind() == RelationChange.Kind.ADD ? 1 : -1;
        return ordinary ? new GuardedUpdate(session, set, plan.target(), change.target(), delta, change) : null;
    }

    private static @Nullable GuardedUpdate of(Session session, PreparedSet set, AmountChange change) {
        TallyPlan plan = session.store().plans().of(change.amount());
        return switch (change.kind()) {
            case ADD -> new GuardedUpdate(session, set, plan, change.id(), change.operand(), null);
            case SUBTRACT -> new GuardedUpdate(session, set, plan, change.id(), -change.operand(), null);
            case SET, COMPARE_AND_SET -> null;
        };
    }

    private static boolean suits(TallyPlan plan) {
        return plan.strategy() == Strategy.ATOMIC_UPDATE
                && plan.count() != null
                && !plan.countsApart()
                && !plan.deferred()
                && plan.idType() != IdType.STRING;
    }

    private Sql statement() {
        Place place = plan.requireCount();
        String key = place.table().key().name();
        SqlBuilder sql = session.sql("with row_ as (");
        selectEligible(sql, place, id);
        appendBounds(sql);
        if (pair != null) {
            wherePair(sql.add(delta > 0 ? " and not exists" : " and exists", " (select 1 from "), pair)
                    .add(")");
        }
        sql.add(session.dialect().locking(Lock.EXCLUSIVE), " skip locked)");
        if (pair != null) {
            appendPairWrite(sql, pair);
        }
        sql.add(" ").embed(new CountWrites(session).add(plan, delta).command());
        sql.add(" where ", key, " = (select key_ from row_)", pair == null ? "" : " and exists (select 1 from pair_)");
        String version = place.version() == null ? "null" : place.version().name();
        return session.and(sql, place.table().scope())
                .add(" returning ", key, ", ", plan.valueColumn().name(), ", ", version)
                .query();
    }

    private SqlBuilder selectEligible(SqlBuilder sql, Place place, Object rowId) {
        Table table = place.table();
        sql.add("select ", table.key().name(), " as key_ from ", table.name(), " where ");
        session.and(sql.equal(place.lookup(), rowId), table.scope());
        return place.eligible() == null ? sql : sql.add(" and (", place.eligible(), ")");
    }

    /** The value must end within its bounds, by arithmetic that cannot overflow. */
    private void appendBounds(SqlBuilder sql) {
        Column value = plan.valueColumn();
        Amount<?> amount = plan.tally() instanceof Amount<?> declared ? declared : null;
        long min = Math.max(value.min(), amount == null ? 0 : amount.min());
        long max = Math.min(value.max(), amount == null ? Long.MAX_VALUE : amount.max());
        sql.add(" and cast(coalesce(", value.name(), ", 0) as numeric) + ").bind(value, delta);
        sql.add(" between ").bind(value, min).add(" and ").bind(value, max);
    }

    private void appendPairWrite(SqlBuilder sql, RelationChange change) {
        TallyPlan actors = session.store().plans().of(change.relation()).actor();
        LinkTable link = plan.requireLink();
        sql.add(", pair_ as (");
        if (delta > 0) {
            List<Assignment> others = LinkWrites.newRow(link.layout());
            sql.embed(session.dialect()
                    .insertInto(link.name(), LinkWrites.columns(link, others))
                    .command());
            sql.add("select ").bind(link.actor(), change.actor()).add(", ").bind(link.target(), id);
            others.forEach(other -> sql.add(", ").bind(other.column(), Preparation.valueOf(session, other, set, 0)));
            sql.add(" where ");
        } else {
            wherePair(sql.add("delete from "), change).add(" and ");
        }
        sql.add("exists (select 1 from row_)");
        if (actors.parent() != null) {
            selectEligible(sql.add(" and exists ("), actors.parent(), change.actor())
                    .add(session.dialect().locking(actors.parentLock()), " skip locked)");
        }
        sql.add(" returning 1)");
    }

    private SqlBuilder wherePair(SqlBuilder sql, RelationChange change) {
        LinkTable link = plan.requireLink();
        sql.add(link.name(), " where ").inPairs(link.actor(), link.target(), List.of(List.of(change.actor(), id)));
        return link.andPresent(session, sql);
    }

    private void accept(@Nullable Object[] row) {
        Object key = JdbcValues.toKey(plan.requireCount().table().key(), row[0]);
        Long version = row[2] == null ? null : JdbcValues.toLong(row[2]);
        moved.add(new Written.Count(plan.tally(), id, key, JdbcValues.toLong(row[1]), version));
    }

    private Written written() {
        List<Pair> pairs =
                pair == null || moved.isEmpty() ? List.of() : List.of(new Pair(pair.relation(), pair.actor(), id));
        return new Written(moved, delta > 0 ? pairs : List.of(), delta > 0 ? List.of() : pairs);
    }

    private Result result() {
        Outcome outcome =
                new Outcome(true, pair != null && delta > 0, moved.get(0).value(), false);
        return new Result.Accepted(List.of(outcome), List.of());
    }
}
