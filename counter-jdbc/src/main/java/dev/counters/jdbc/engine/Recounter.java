package dev.counters.jdbc.engine;

import dev.counters.domain.Drift;
import dev.counters.domain.IdType;
import dev.counters.domain.Side;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Place;
import dev.counters.port.Recount;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Audits or repairs one chunk of a side. One unlocked statement over the chunk's key range finds the suspects, so
 * correct rows are never locked and never leave the database. Only suspects are then read exactly, and fixed.
 */
final class Recounter {

    private static final int ROWS_PER_FIX = 500;
    private static final Duration LOCK_WAIT = Duration.ofMillis(200);

    private final Session session;
    private final TallyPlan plan;
    private final Set<Totals.Part> parts = EnumSet.of(Totals.Part.COLUMN, Totals.Part.PAIRS);
    private final @Nullable Object after;
    private @Nullable Object last;

    Recounter(Session session, TallyPlan plan, @Nullable Object after) {
        this.session = session;
        this.plan = plan;
        this.after = after;
        if (session.store().tables().hasDeltas()) {
            parts.add(Totals.Part.PENDING);
        }
    }

    <K> Recount<K> run(Side<K, ?> side, int limit, boolean fix) throws SQLException {
        int checked = findEnd(limit);
        List<Drift> drift = new ArrayList<>();
        for (List<Object> ids : Lookups.chunks(List.copyOf(suspects()), ROWS_PER_FIX)) {
            Map<Object, Totals> wrong = wrongOf(ids);
            if (fix && !wrong.isEmpty()) {
                wrong = fix(wrong.keySet());
            }
            wrong.forEach((id, totals) -> drift.add(new Drift(side, id, stored(totals), totals.pairs())));
        }
        return new Recount<>(checked, drift, last == null ? null : side.idType().cast(last));
    }

    /** Finds the chunk's last id, unless the table ends first, and returns how many rows the chunk has. */
    private int findEnd(int limit) throws SQLException {
        Column lookup = plan.home().lookup();
        SqlBuilder end = inChunk(session.sql("select ", lookup.name()), plan.home());
        session.read(
                end.add(" order by ", lookup.name(), " limit 1 offset " + (limit - 1))
                        .query(),
                row -> last = JdbcValues.toId(lookup, row[0], plan.idType()));
        session.flush();
        if (last != null) {
            return limit;
        }
        AtomicLong rest = new AtomicLong();
        session.read(
                inChunk(session.sql("select count(*)"), plan.home()).query(),
                row -> rest.set(JdbcValues.toLong(row[0])));
        session.flush();
        return rest.intValue();
    }

    /** The ids whose column differs from their pairs, or that had pending deltas at the same moment. */
    private Set<Object> suspects() throws SQLException {
        Column lookup = plan.home().lookup();
        SqlBuilder sql = session.sql("select id_, null from (");
        if (plan.countsApart() && plan.parent() != null) {
            inChunk(sql.add("select ", lookup.name(), " as id_, 0 as error_, 1 as home_"), plan.home())
                    .add(" union all ");
        }
        Place count = plan.requireCount();
        sql.add(
                "select ",
                count.lookup().name(),
                " as id_, coalesce(",
                plan.valueColumn().name(),
                ", 0) as error_, ");
        inChunk(sql.add(count == plan.parent() ? "1" : "0", " as home_"), count);
        String column = plan.linkColumn().name();
        sql.add(
                " union all select ",
                column,
                ", -count(*), 0 from ",
                plan.requireLink().name());
        plan.requireLink().andPresent(session, inRange(sql, plan.linkColumn())).add(" group by ", column);
        sql.add(") chunk_ group by id_ having sum(error_) <> 0", plan.parent() == null ? "" : " and sum(home_) > 0");
        if (parts.contains(Totals.Part.PENDING)) {
            new DeltaTable(session, plan)
                    .appendAll(sql.add(" union all select null, row_key"))
                    .add(" group by row_key");
        }

        Set<Object> suspects = new LinkedHashSet<>();
        List<Object> unsure = new ArrayList<>();
        session.read(sql.query(), row -> {
            Object id = row[0] == null
                    ? plan.idType().parse(JdbcValues.toText(row[1]))
                    : JdbcValues.toId(lookup, row[0], plan.idType());
            boolean respelled = plan.idType() == IdType.STRING && plan.parent() != null;
            (row[0] == null || respelled ? unsure : suspects).add(id);
        });
        session.flush();
        // A pending id may be in another chunk, and a group takes its spelling from any of its rows.
        Lookups.Select inChunk = (select, match) -> {
            inChunk(select.add(lookup.name(), " as id_"), plan.home()).add(" and ");
            match.run();
        };
        Lookups.byId(
                session,
                lookup,
                plan.idType(),
                unsure,
                inChunk,
                (id, row) -> suspects.add(JdbcValues.toId(lookup, row[1], plan.idType())));
        session.flush();
        return suspects;
    }

    private Map<Object, Totals> wrongOf(Collection<Object> ids) throws SQLException {
        Map<Object, Totals> wrong = new LinkedHashMap<>();
        Totals.read(session, plan, ids, parts, (id, totals) -> {
            if (totals.error() != 0) {
                wrong.put(id, totals);
            }
        });
        session.flush();
        return wrong;
    }

    /** Counts again in a statement after the locks: one that waited for them would count on an old snapshot. */
    private Map<Object, Totals> fix(Set<Object> ids) throws SQLException {
        return Transaction.run(session, LOCK_WAIT, transaction -> {
            TallyRows rows = TallyRows.lockCounts(session, plan, ids);
            session.flush();
            Map<Object, Totals> wrong =
                    wrongOf(ids.stream().filter(rows::exists).toList());
            CountWrites counts = new CountWrites(session);
            wrong.forEach((id, totals) -> counts.move(plan, id, rows.countRow(id), totals.error()));
            transaction.commit(counts.write());
            return wrong;
        });
    }

    private static long stored(Totals totals) {
        return totals.pending() == 0 ? totals.column() : totals.count();
    }

    private SqlBuilder inChunk(SqlBuilder sql, Place place) {
        return session.and(
                inRange(sql.add(" from ", place.table().name()), place.lookup()),
                place.table().scope());
    }

    private SqlBuilder inRange(SqlBuilder sql, Column column) {
        if (after == null) {
            sql.add(" where ", column.name(), " is not null");
        } else {
            sql.add(" where ", column.name(), " > ").bind(column, after);
        }
        return last == null ? sql : sql.add(" and ", column.name(), " <= ").bind(column, last);
    }
}
