package dev.counters.jdbc.engine;

import dev.counters.domain.Tally;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Place;
import dev.counters.jdbc.internal.schema.Table;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.Written;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves counts and values whose rows are locked. Rows that move by the same amount share a statement. */
final class CountWrites {

    /** What one tally has to write. */
    private record Moves(TallyPlan plan, Map<Long, List<Object>> keysByDelta, Map<Object, Long> deferred) {}

    private final Session session;
    private final Map<Tally<?>, Moves> moves = new LinkedHashMap<>();
    private final List<Sql> singles = new ArrayList<>();
    private final Set<List<Object>> created = new HashSet<>();
    private final Map<List<Object>, Long> versions = new HashMap<>();
    private final List<Written.Count> written = new ArrayList<>();

    CountWrites(Session session) {
        this.session = session;
    }

    /** Moves the number of an id, as the database spells it. Its row is null if that has yet to be created. */
    void move(TallyPlan plan, Object id, @Nullable Row row, long delta) {
        long before = row == null ? 0 : row.value();
        long after = before + delta;
        if (plan.link() != null && after < 0 && delta < 0) {
            // The pairs that this takes away were counted by deltas that are still pending.
            defer(plan, id, delta);
        } else if (row == null) {
            create(plan, id, delta);
        } else if (((before ^ after) & (delta ^ after)) < 0) {
            // The delta has wrapped around, as from a huge debt to a huge balance, and SQL's arithmetic does not wrap.
            SqlBuilder sql = start(plan).bind(plan.valueColumn(), after);
            singles.add(
                    whereKeys(finishSet(sql, plan), plan, List.of(row.key())).command());
            record(plan, id, row, after);
        } else {
            movesOf(plan)
                    .keysByDelta()
                    .computeIfAbsent(delta, key -> new ArrayList<>())
                    .add(row.key());
            record(plan, id, row, after);
        }
    }

    /** Appends a pending delta, and leaves the counted row alone. */
    void defer(TallyPlan plan, Object id, long delta) {
        movesOf(plan).deferred().merge(id, delta, (one, other) -> one + other == 0 ? null : one + other);
    }

    /** Returns the update that moves a row only if it is still as it was read. The caller must run it. */
    Sql moveIfUnchanged(TallyPlan plan, Object id, Row row, long delta) {
        Place place = plan.requireCount();
        SqlBuilder sql = whereKeys(add(plan, delta), plan, List.of(row.key()));
        unchanged(sql, plan.valueColumn(), row.value());
        if (place.version() != null) {
            unchanged(sql, place.version(), row.version());
        }
        if (place.eligible() != null) {
            sql.add(" and ", TableRows.eligibility(place), row.eligible() ? " = 1" : " = 0");
        }
        record(plan, id, row, row.value() + delta);
        return sql.command();
    }

    /** Queues the statements, and returns what the columns will then hold. */
    List<Written.Count> write() throws SQLException {
        for (Sql sql : singles) {
            session.writeLocked(sql, 1);
        }
        for (Moves tally : moves.values()) {
            for (Map.Entry<Long, List<Object>> group : tally.keysByDelta().entrySet()) {
                List<Object> keys = group.getValue();
                SqlBuilder sql = whereKeys(add(tally.plan(), group.getKey()), tally.plan(), keys);
                session.writeLocked(sql.command(), keys.size());
            }
            if (!tally.deferred().isEmpty()) {
                session.write(new DeltaTable(session, tally.plan()).insert(tally.deferred()));
            }
        }
        return written;
    }

    /** The start of a relative update, up to its "where". */
    SqlBuilder add(TallyPlan plan, long delta) {
        Column value = plan.valueColumn();
        return finishSet(start(plan).add("coalesce(", value.name(), ", 0) + ").bind(value, delta), plan);
    }

    private Moves movesOf(TallyPlan plan) {
        return moves.computeIfAbsent(
                plan.tally(), tally -> new Moves(plan, new LinkedHashMap<>(), new LinkedHashMap<>()));
    }

    private void create(TallyPlan plan, Object id, long value) {
        Place place = plan.requireCount();
        Table table = place.table();
        written.add(new Written.Count(plan.tally(), id, null, value, null));
        if (!created.add(List.of(table.name(), id.toString()))) {
            SqlBuilder sql = session.sql(
                    "update ", table.name(), " set ", plan.valueColumn().name(), " = ");
            sql.bind(plan.valueColumn(), value).add(" where ").equal(place.lookup(), id);
            singles.add(session.and(sql, table.scope()).command());
            return;
        }
        Map<Column, Object> row = new LinkedHashMap<>();
        row.put(place.lookup(), id);
        row.put(plan.valueColumn(), value);
        Stream.concat(table.scope().stream(), Objects.requireNonNull(place.newRow()).stream())
                .forEach(other -> row.computeIfAbsent(other.column(), column -> session.valueOf(other.value())));
        if (place.version() != null) {
            row.putIfAbsent(place.version(), 0L);
        }
        singles.add(
                session.dialect().insert(table.name(), List.copyOf(row.keySet()), List.of(List.copyOf(row.values()))));
    }

    private void record(TallyPlan plan, Object id, Row row, long value) {
        Place place = plan.requireCount();
        Long version = null;
        if (place.version() != null) {
            // Two counts of one row may share a version.
            List<Object> cell = List.of(place.table().name(), place.version(), row.key());
            version = versions.merge(cell, row.version() + 1, (before, first) -> before + 1);
        }
        written.add(new Written.Count(plan.tally(), id, row.key(), value, version));
    }

    private SqlBuilder start(TallyPlan plan) {
        Table table = plan.requireCount().table();
        return session.sql(
                "update ",
                session.dialect().through(table.name(), table.keyIndex()),
                " set ",
                plan.valueColumn().name(),
                " = ");
    }

    private static SqlBuilder finishSet(SqlBuilder sql, TallyPlan plan) {
        Place place = plan.requireCount();
        if (place.version() != null) {
            sql.add(
                    ", ",
                    place.version().name(),
                    " = coalesce(",
                    place.version().name(),
                    ", 0) + 1");
        }
        // Assigning such a column to itself stops the database from stamping it.
        place.table().pinned().forEach(column -> sql.add(", ", column.name(), " = ", column.name()));
        return sql;
    }

    private SqlBuilder whereKeys(SqlBuilder sql, TallyPlan plan, List<Object> keys) {
        Table table = plan.requireCount().table();
        return session.and(sql.add(" where ").in(table.key(), keys), table.scope());
    }

    private static void unchanged(SqlBuilder sql, Column column, long value) {
        sql.add(" and coalesce(", column.name(), ", 0) = ").bind(column, value);
    }
}
