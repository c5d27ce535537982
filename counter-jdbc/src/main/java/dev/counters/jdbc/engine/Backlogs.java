package dev.counters.jdbc.engine;

import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Slots;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists one side's pending deltas for a {@link Fold}, and takes them out of their table. */
final class Backlogs {

    private record Delta(long id, String rowKey, long amount) {}

    /**
     * What a fold has taken out of the table.
     *
     * @param sums how far each key's column must move
     * @param all whether that was everything visible
     * @param changes about how many calls had written it
     */
    record Taken(Map<String, Long> sums, boolean all, long changes) {}

    /**
     * What is pending for one key.
     *
     * @param deltas how many rows
     * @param changes about how many calls wrote them
     * @param lowestId the lowest of their ids
     */
    record Backlog(String rowKey, long deltas, long changes, long lowestId) {}

    private final Session session;
    private final DeltaTable table;
    private final Column rowKey;

    Backlogs(Session session, TallyPlan side) {
        this.session = session;
        this.table = new DeltaTable(session, side);
        this.rowKey = DeltaTable.rowKey(session.dialect());
    }

    /** The keys that have deltas, in order, from after the given one. */
    List<Backlog> list(@Nullable String after, int limit) throws SQLException {
        SqlBuilder sql = table.appendAll(session.sql("select row_key, count(*), sum(delta), min(id)"));
        if (after != null) {
            sql.add(" and row_key > ").bind(rowKey, after);
        }
        List<Backlog> backlogs = new ArrayList<>();
        session.read(
                sql.add(" group by row_key order by row_key limit " + limit).query(), row -> {
                    long deltas = JdbcValues.toLong(row[1]);
                    long changes = Math.max(deltas, Math.abs(JdbcValues.toLong(row[2])));
                    backlogs.add(new Backlog(JdbcValues.toText(row[0]), deltas, changes, JdbcValues.toLong(row[3])));
                });
        session.flush();
        return backlogs;
    }

    /**
     * Queues what removes the visible deltas of some keys, up to a limit.
     *
     * @param exists whether a key's counted row is still there. Those that are must be locked.
     */
    Taken take(List<String> keys, Predicate<String> exists, int limit) throws SQLException {
        // There, writers add to pending rows under no lock that keeps a fold out: see DeltaTable.appendClauses.
        boolean mayBeHeld = session.dialect().writesInQueries();
        SqlBuilder sql = appendOfAny(session.sql("select id, row_key, delta"), keys);
        List<Delta> deltas = new ArrayList<>();
        session.read(
                sql.add(" limit " + limit, mayBeHeld ? DeltaTable.UNLESS_HELD : "")
                        .query(),
                row -> deltas.add(
                        new Delta(JdbcValues.toLong(row[0]), JdbcValues.toText(row[1]), JdbcValues.toLong(row[2]))));
        session.flush();
        Map<String, Long> sums = new LinkedHashMap<>();
        deltas.forEach(delta -> sums.merge(delta.rowKey(), delta.amount(), Long::sum));
        boolean all = deltas.size() < limit;
        if (mayBeHeld && all) {
            takeHeld(keys, exists, sums);
        }
        delete(deltas);
        long moved = sums.values().stream().mapToLong(Math::abs).sum();
        return new Taken(sums, all, Math.max(deltas.size(), moved));
    }

    /**
     * A row that an open transaction has added to cannot be deleted, and may never be free. So what was committed to it is
     * added to the sums, and cancelled by a new row.
     */
    private void takeHeld(List<String> keys, Predicate<String> exists, Map<String, Long> sums) throws SQLException {
        Map<String, Long> offsets = new LinkedHashMap<>();
        SqlBuilder sql = appendOfAny(session.sql("select row_key, sum(delta)"), keys);
        session.read(sql.add(" group by row_key").query(), row -> {
            String key = JdbcValues.toText(row[0]);
            long total = JdbcValues.toLong(row[1]);
            long held = total - sums.getOrDefault(key, 0L);
            if (held != 0 && exists.test(key)) {
                sums.put(key, total);
                offsets.put(key, -held);
            }
        });
        session.flush();
        if (!offsets.isEmpty()) {
            session.write(table.insert(offsets));
        }
    }

    private SqlBuilder appendOfAny(SqlBuilder sql, List<String> keys) {
        return table.appendAll(sql).add(" and ").in(rowKey, keys);
    }

    /** Deletes exactly these. A range would also take a delta that committed after they were read. */
    private void delete(List<Delta> deltas) throws SQLException {
        for (List<Delta> chunk : Lookups.chunks(deltas, session.dialect().idsPerRead())) {
            SqlBuilder sql = session.sql(session.dialect().deleteThrough(DeltaTable.NAME, "primary"));
            if (session.dialect().clustersByPrimaryKey()) {
                // There the id comes last in the primary key, so that one count's rows lie together.
                List<List<Object>> rows = chunk.stream()
                        .map(delta -> List.<Object>of(delta.id(), delta.rowKey()))
                        .toList();
                table.whereOfSide(sql).add(" and ").inPairs(DeltaTable.ID, rowKey, rows);
            } else {
                sql.add(" where ")
                        .in(DeltaTable.ID, chunk.stream().map(Delta::id).toList());
            }
            session.write(sql.command(), chunk.size());
        }
        Slots slots = session.dialect().slots().orElse(null);
        if (slots != null) {
            session.send(slots.retire());
        }
    }
}
