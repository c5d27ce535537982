package dev.counters.jdbc.engine;

import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Table;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * The numbers behind one count. They are read in one statement, so they agree on a moment. A part that was not asked
 * for is 0.
 *
 * @param column what the count column holds
 * @param pending the sum of the deltas that have not been folded into it
 * @param pairs how many pairs there are
 */
record Totals(long column, long pending, long pairs) {

    /** What can be asked for. */
    enum Part {
        COLUMN,
        PENDING,
        PAIRS
    }

    /** The count as a reader sees it: one that has drifted stops at zero. */
    long count() {
        return Math.max(0, column + pending);
    }

    /** How far the stored count must move to equal the pairs. */
    long error() {
        return pairs - column - pending;
    }

    /** Queues the read, for ids as the database spells them. */
    static void read(
            Session session, TallyPlan plan, Collection<?> ids, Set<Part> parts, BiConsumer<Object, Totals> sink)
            throws SQLException {

        Column linkColumn = plan.linkColumn();
        Column lookup = plan.count() == null ? linkColumn : plan.count().lookup();
        BiConsumer<SqlBuilder, List<Object>> select = (sql, id) -> {
            if (parts.contains(Part.COLUMN)) {
                Table table = plan.requireCount().table();
                sql.add("(select ", plan.valueColumn().name(), " from ", table.name(), " where ");
                session.and(sql.equal(lookup, id.get(0)), table.scope()).add(") as column_, ");
            } else {
                sql.add("0 as column_, ");
            }
            if (parts.contains(Part.PENDING)) {
                new DeltaTable(session, plan)
                        .appendOf(sql.add("(select sum(delta)"), id.get(1))
                        .add(") as pending_, ");
            } else {
                sql.add("0 as pending_, ");
            }
            if (parts.contains(Part.PAIRS)) {
                sql.add("(select count(*) from ", plan.requireLink().name(), " where ");
                plan.requireLink()
                        .andPresent(session, sql.equal(linkColumn, id.get(2)))
                        .add(") as pairs_");
            } else {
                sql.add("0 as pairs_");
            }
        };
        Lookups.byTuple(
                session,
                List.of(lookup, DeltaTable.rowKey(session.dialect()), linkColumn),
                ids.stream().map(id -> List.<Object>of(id, id.toString(), id)).toList(),
                select,
                (id, row) -> sink.accept(
                        id.get(0),
                        new Totals(JdbcValues.toLong(row[1]), JdbcValues.toLong(row[2]), JdbcValues.toLong(row[3]))));
    }
}
