package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.schema.Place;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads counts, values and pairs. */
final class Reads {

    private final Session session;

    Reads(Session session) {
        this.session = session;
    }

    <K> Map<K, Long> values(TallyPlan plan, Class<K> type, Set<K> ids) throws SQLException {
        Map<K, Long> values = new HashMap<>(2 * ids.size());
        BiConsumer<Object, Long> sink = (id, value) -> values.put(type.cast(id), value);
        if (plan.count() == null) {
            Totals.read(
                    session, plan, ids, EnumSet.of(Totals.Part.PAIRS), (id, totals) -> sink.accept(id, totals.pairs()));
        } else if (plan.link() == null || !session.store().tables().hasDeltas()) {
            readColumns(plan, ids, null, sink);
        } else if (plan.deferred()
                || plan.countsApart()
                || readColumns(plan, ids, new DeltaTable(session, plan), sink)) {
            readWithPending(plan, ids, sink);
        }
        session.flush();
        return values;
    }

    <T> Set<T> among(RelationPlan plan, Object actor, Class<T> type, Set<T> targets) throws SQLException {
        LinkTable link = plan.link();
        Set<T> found = new HashSet<>();
        Lookups.Select select = (sql, match) -> {
            sql.add("1 from ", link.byPair(session.dialect()), " where ")
                    .equal(link.actor(), actor)
                    .add(" and ");
            match.run();
            link.andPresent(session, sql);
        };
        Lookups.byId(
                session, link.target(), plan.target().idType(), targets, select, (id, row) -> found.add(type.cast(id)));
        session.flush();
        return found;
    }

    /** Reads the columns alone. Given deltas, it also returns whether the side had any at that moment. */
    private boolean readColumns(TallyPlan plan, Set<?> ids, @Nullable DeltaTable deltas, BiConsumer<Object, Long> sink)
            throws SQLException {
        Place place = plan.requireCount();
        AtomicBoolean anyPending = new AtomicBoolean();
        Lookups.Select select = (sql, match) -> {
            sql.add(plan.valueColumn().name());
            if (deltas != null) {
                deltas.appendAll(sql.add(", (select 1")).add(" limit 1) as pending_");
            }
            sql.add(" from ", place.table().name(), " where ");
            match.run();
            session.and(sql, place.table().scope());
        };
        Lookups.byId(session, place.lookup(), plan.idType(), ids, select, (id, row) -> {
            sink.accept(id, JdbcValues.toLong(row[1]));
            if (deltas != null && row[2] != null) {
                anyPending.set(true);
            }
        });
        session.flush();
        return anyPending.get();
    }

    private void readWithPending(TallyPlan plan, Set<?> ids, BiConsumer<Object, Long> sink) throws SQLException {
        // Deltas are kept under the id as the database spells it.
        UnaryOperator<Object> spelling = plan.idType() == IdType.STRING
                ? new RowLocks(session, false).request(plan.home(), IdType.STRING, List.copyOf(ids), Lock.NONE)
                        ::spelling
                : UnaryOperator.identity();
        Map<Object, Totals> totals = new HashMap<>();
        Totals.read(
                session,
                plan,
                ids.stream().map(spelling).distinct().toList(),
                EnumSet.of(Totals.Part.COLUMN, Totals.Part.PENDING),
                totals::put);
        session.flush();
        ids.forEach(id -> sink.accept(
                id, Objects.requireNonNull(totals.get(spelling.apply(id))).count()));
    }
}
