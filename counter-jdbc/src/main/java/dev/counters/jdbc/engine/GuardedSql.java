package dev.counters.jdbc.engine;

import dev.counters.domain.Amount;
import dev.counters.jdbc.internal.dialect.Bracket;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Assignment;
import dev.counters.jdbc.internal.schema.Place;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.Written;
import dev.counters.port.Pair;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The statement of a {@link GuardedUpdate}. It returns one row if it wrote, and else none. */
final class GuardedSql {

    private final Session session;
    private final Dialect dialect;
    private final GuardedUpdate update;
    private final TallyPlan plan;
    private final Place place;
    private final @Nullable Pair pair;

    GuardedSql(Session session, GuardedUpdate update) {
        this.session = session;
        this.dialect = session.dialect();
        this.update = update;
        this.plan = update.plan();
        this.place = plan.requireCount();
        this.pair = update.pair();
    }

    /** The statement, or empty if the database has no form of it. */
    Optional<Sql> build(Duration lockWait) {
        if (dialect.writesInQueries()) {
            return Optional.of(asQuery());
        }
        Bracket bracket = session.joined() ? JoinedTransaction.BRACKET : OwnTransaction.BRACKET;
        SqlBuilder answer = plan.deferred()
                ? deferredAnswer(session.sql())
                : whereRow(
                        session.sql("select ", answer(), " from ", place.table().name()), place, update.id());
        return dialect.allOrNothing(bracket, guards(), inserts(), answer.query())
                .map(sql -> session.joined()
                        ? dialect.limitLockWait(sql, lockWait)
                        : dialect.limitWriteWait(sql, Duration.ZERO));
    }

    /** Reads the row that the statement returned. */
    Written.Count count(@Nullable Object[] row) {
        if (plan.deferred()) {
            // A query does not see the delta that it writes itself.
            long unseen = dialect.writesInQueries() ? update.delta() : 0;
            long value = JdbcValues.toLong(row[0]) + JdbcValues.toLong(row[1]) + unseen;
            // Pending removals can take a count that had drifted below zero.
            return new Written.Count(plan.tally(), update.id(), null, Math.max(1, value), null);
        }
        Object key = JdbcValues.toKey(place.table().key(), row[0]);
        Long version = row[2] == null ? null : JdbcValues.toLong(row[2]);
        return new Written.Count(plan.tally(), update.id(), key, JdbcValues.toLong(row[1]), version);
    }

    /** One query cannot undo a part of itself, so the guard covers the pair too, and comes before any write. */
    private Sql asQuery() {
        String key = place.table().key().name();
        String ifLocked = session.joined() ? "" : " skip locked";
        SqlBuilder sql = session.sql("with row_ as (select ", key, " as key_");
        whereAllowed(sql.add(" from ", place.table().name()));
        if (pair != null) {
            sql.add(update.delta() > 0 ? " and not exists" : " and exists");
            wherePair(sql.add(" (select 1 from ", plan.requireLink().name()), pair)
                    .add(")");
        }
        actorLock(true).ifPresent(lock -> sql.add(" and exists (").embed(lock).add(ifLocked, ")"));
        sql.add(dialect.locking(plan.parentLock()), ifLocked, ") ");
        if (pair != null) {
            sql.add(", pair_ as (");
            if (update.delta() > 0) {
                values(insertHead(sql).add("select "), pair).add(" where");
            } else {
                delete(sql, pair).add(" and");
            }
            sql.add(" exists (select 1 from row_");
            actorLock(false)
                    .ifPresent(lock -> sql.add(" where case when key_ is not null then exists (")
                            .embed(lock)
                            .add(ifLocked, ") end"));
            sql.add(") returning 1) ");
        }
        if (plan.deferred()) {
            new DeltaTable(session, plan)
                    .appendClauses(sql.add(", "), update.id(), update.delta(), "pair_")
                    .add(" ");
            return deferredAnswer(sql)
                    .add(" having exists (select 1 from pair_)")
                    .query();
        }
        sql.embed(new CountWrites(session).add(plan, update.delta()).command());
        sql.add(" where ", key, " = (select key_ from row_)", pair == null ? "" : " and exists (select 1 from pair_)");
        return session.and(sql, place.table().scope())
                .add(" returning ", answer())
                .query();
    }

    private List<Sql> guards() {
        List<Sql> guards = new ArrayList<>();
        actorLock(true).ifPresent(guards::add);
        boolean locksFirst = plan.deferred() || plan.strategy() == Strategy.PESSIMISTIC_LOCK;
        if (locksFirst) {
            SqlBuilder lock =
                    whereAllowed(session.sql("select 1 from ", place.table().name()));
            guards.add(lock.add(dialect.locking(plan.parentLock())).query());
        }
        if (!plan.deferred()) {
            SqlBuilder move = new CountWrites(session).add(plan, update.delta());
            guards.add((locksFirst ? whereRow(move, place, update.id()) : whereAllowed(move)).command());
        }
        actorLock(false).ifPresent(guards::add);
        if (pair != null && update.delta() < 0) {
            guards.add(delete(session.sql(), pair).command());
        }
        return guards;
    }

    private List<Sql> inserts() {
        List<Sql> inserts = new ArrayList<>();
        if (pair != null && update.delta() > 0) {
            inserts.add(values(insertHead(session.sql()).add("values ("), pair)
                    .add(")")
                    .command());
        }
        if (plan.deferred()) {
            inserts.add(new DeltaTable(session, plan).addUnderLock(update.id(), update.delta()));
        }
        return inserts;
    }

    /** It has no "from" of the counted row, which the snapshot of a caller's transaction may not hold. */
    private SqlBuilder deferredAnswer(SqlBuilder sql) {
        sql.add(
                "select (select ",
                plan.valueColumn().name(),
                " from ",
                place.table().name());
        whereRow(sql, place, update.id()).add(") as column_, sum(delta) as pending_");
        return new DeltaTable(session, plan).appendOf(sql, update.id().toString());
    }

    private String answer() {
        String version = place.version() == null ? "null" : place.version().name();
        return place.table().key().name() + ", " + plan.valueColumn().name() + ", " + version;
    }

    /** The row must be eligible, and its value must end within its bounds, by arithmetic that cannot overflow. */
    private SqlBuilder whereAllowed(SqlBuilder sql) {
        Column value = plan.valueColumn();
        andEligible(whereRow(sql, place, update.id()), place);
        if (plan.deferred()) {
            // The column leaves out its pending deltas, so half of the range is kept for those.
            return sql.add(" and coalesce(", value.name(), ", 0) between 0 and " + value.max() / 2);
        }
        Amount<?> amount = plan.tally() instanceof Amount<?> declared ? declared : null;
        long min = Math.max(value.min(), amount == null ? 0 : amount.min());
        long max = Math.min(value.max(), amount == null ? Long.MAX_VALUE : amount.max());
        sql.add(" and cast(coalesce(", value.name(), ", 0) as decimal(38)) + ").bind(value, update.delta());
        return sql.add(" between ").bind(value, min).add(" and ").bind(value, max);
    }

    /** The select that locks an eligible actor, if there is one and the lock order puts it on the given side of the row. */
    private Optional<Sql> actorLock(boolean beforeRow) {
        if (pair == null) {
            return Optional.empty();
        }
        RelationPlan relation = session.store().plans().of(pair.relation());
        TallyPlan actors = relation.actor();
        Place parent = actors.parent();
        boolean leftToInsert = relation.insertChecksActor() && update.delta() > 0 && !session.joined();
        if (parent == null || leftToInsert || RowLocks.comesBefore(parent.table(), place.table()) != beforeRow) {
            return Optional.empty();
        }
        SqlBuilder sql = whereRow(session.sql("select 1 from ", parent.table().name()), parent, pair.actor());
        return Optional.of(andEligible(sql, parent)
                .add(dialect.locking(actors.parentLock()))
                .query());
    }

    private SqlBuilder whereRow(SqlBuilder sql, Place at, Object id) {
        return session.and(sql.add(" where ").equal(at.lookup(), id), at.table().scope());
    }

    private static SqlBuilder andEligible(SqlBuilder sql, Place at) {
        return at.eligible() == null ? sql : sql.add(" and (", at.eligible(), ")");
    }

    private SqlBuilder insertHead(SqlBuilder sql) {
        LinkTable link = plan.requireLink();
        List<Column> columns = LinkWrites.columns(link, LinkWrites.newRow(link.layout()));
        return sql.embed(dialect.insertInto(link.name(), columns).command());
    }

    private SqlBuilder values(SqlBuilder sql, Pair change) {
        LinkTable link = plan.requireLink();
        sql.bind(link.actor(), change.actor()).add(", ").bind(link.target(), change.target());
        for (Assignment other : LinkWrites.newRow(link.layout())) {
            sql.add(", ").bind(other.column(), Preparation.valueOf(session, other, update.set(), 0));
        }
        return sql;
    }

    private SqlBuilder delete(SqlBuilder sql, Pair change) {
        return wherePair(sql.add("delete from ", plan.requireLink().name()), change);
    }

    private SqlBuilder wherePair(SqlBuilder sql, Pair change) {
        LinkTable link = plan.requireLink();
        sql.add(" where ").inPairs(link.actor(), link.target(), PairRows.tuples(List.of(change)));
        return link.andPresent(session, sql);
    }
}
