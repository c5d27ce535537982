package dev.counters.jdbc.engine;

import dev.counters.domain.Relation;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Assignment;
import dev.counters.jdbc.internal.schema.Link;
import dev.counters.jdbc.mapping.Value;
import dev.counters.port.Decision;
import dev.counters.port.Pair;
import dev.counters.port.PreparedSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes a decision's pairs. Every statement proves what was read: an insert fails on the unique key, and an update or
 * delete must change exactly the rows that it names. So counts move by the rows that really changed.
 */
final class LinkWrites {

    private final Session session;
    private final List<PreparedSet> sets;
    private final Decision decision;

    /** The rows inserted for relations that share them, so that a sibling switches one on and does not insert it. */
    private final Set<List<Object>> sharedRows = new HashSet<>();

    LinkWrites(Session session, List<PreparedSet> sets, Decision decision) {
        this.session = session;
        this.sets = sets;
        this.decision = decision;
    }

    void write(Relation<?, ?> relation, PairRows read) throws SQLException {
        LinkTable link = read.plan().link();
        List<Pair> inserts = new ArrayList<>();
        List<Pair> revivals = new ArrayList<>();
        for (Pair pair : decision.added().keySet()) {
            if (pair.relation().equals(relation)) {
                (read.rows().containsKey(pair) || siblingInserted(link, pair) ? revivals : inserts).add(pair);
            }
        }
        if (!read.plan().serialised()) {
            // These rows are then the locks, and need an order.
            inserts.sort(Comparator.comparing(pair -> pair.actor() + " " + pair.target()));
        }
        insert(link, inserts);
        revive(link, revivals);
        remove(
                link,
                decision.removed().stream()
                        .filter(pair -> pair.relation().equals(relation))
                        .toList());
    }

    /** The columns of a new row, apart from its two ids. */
    static List<Assignment> newRow(Link link) {
        List<Assignment> row = new ArrayList<>(link.constants());
        row.addAll(link.fills());
        if (link.state() != null) {
            row.add(new Assignment(link.state().column(), link.state().on()));
        }
        link.siblings().forEach(sibling -> row.add(new Assignment(sibling.column(), sibling.off())));
        return row;
    }

    /** The two ids' columns, and then the others'. */
    static List<Column> columns(LinkTable link, List<Assignment> others) {
        List<Column> columns = new ArrayList<>(List.of(link.actor(), link.target()));
        others.forEach(other -> columns.add(other.column()));
        return columns;
    }

    private boolean siblingInserted(LinkTable link, Pair pair) {
        if (link.layout().siblings().isEmpty()) {
            return false;
        }
        Set<Assignment> kind = link.layout().constants().stream()
                .filter(constant -> constant.value() instanceof Value.Constant)
                .collect(Collectors.toSet());
        Map<String, String> ids = Map.of(
                link.actor().name(),
                pair.actor().toString(),
                link.target().name(),
                pair.target().toString());
        return !sharedRows.add(List.of(link.name(), kind, ids));
    }

    private void insert(LinkTable link, List<Pair> pairs) throws SQLException {
        if (pairs.isEmpty()) {
            return;
        }
        List<Assignment> others = newRow(link.layout());
        List<Column> columns = columns(link, others);
        List<List<Object>> rows = new ArrayList<>(pairs.size());
        for (Pair pair : pairs) {
            List<Object> row = new ArrayList<>(columns.size());
            row.add(pair.actor());
            row.add(pair.target());
            others.forEach(other -> row.add(valueOf(other, pair)));
            rows.add(row);
        }
        session.write(session.dialect().insert(link.name(), columns, rows));
    }

    private void revive(LinkTable link, List<Pair> pairs) throws SQLException {
        List<Assignment> stamps = link.layout().stamps();
        Map<List<Object>, List<Pair>> byStamps = pairs.stream()
                .collect(Collectors.groupingBy(
                        pair -> stamps.stream()
                                .map(stamp -> valueOf(stamp, pair))
                                .toList(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        for (Map.Entry<List<Object>, List<Pair>> group : byStamps.entrySet()) {
            Link.State state = Objects.requireNonNull(link.layout().state());
            SqlBuilder sql = switchTo(link, state, state.on());
            for (int index = 0; index < stamps.size(); index++) {
                Column column = stamps.get(index).column();
                sql.add(", ", column.name(), " = ").bind(column, group.getKey().get(index));
            }
            session.and(where(sql, link, group.getValue()), link.layout().constants());
            LinkTable.isOn(session, sql.add(" and "), state, false);
            session.write(sql.command(), group.getValue().size());
        }
    }

    private void remove(LinkTable link, List<Pair> pairs) throws SQLException {
        if (pairs.isEmpty()) {
            return;
        }
        Link.State state = link.layout().state();
        SqlBuilder sql = state == null
                ? session.sql(session.dialect()
                        .deleteThrough(link.name(), link.layout().pairIndex()))
                : switchTo(link, state, state.off());
        session.write(link.andPresent(session, where(sql, link, pairs)).command(), pairs.size());
    }

    private SqlBuilder switchTo(LinkTable link, Link.State state, Value value) {
        return session.sql(
                        "update ",
                        link.byPair(session.dialect()),
                        " set ",
                        state.column().name(),
                        " = ")
                .bind(state.column(), session.valueOf(value));
    }

    private static SqlBuilder where(SqlBuilder sql, LinkTable link, List<Pair> pairs) {
        return sql.add(" where ").inPairs(link.actor(), link.target(), PairRows.tuples(pairs));
    }

    private Object valueOf(Assignment assignment, Pair pair) {
        Decision.Origin origin = Objects.requireNonNull(decision.added().get(pair));
        return Preparation.valueOf(session, assignment, sets.get(origin.set()), origin.change());
    }
}
