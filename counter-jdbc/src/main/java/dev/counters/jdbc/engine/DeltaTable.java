package dev.counters.jdbc.engine;

import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Slots;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.spi.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The SQL of one side's pending deltas, for the current tenant. */
final class DeltaTable {

    static final String NAME = "counter_delta";

    private static final Column ID = OwnTables.number("id");
    private static final Column DELTA = OwnTables.number("delta");

    /** One pending row. */
    record Delta(long id, String rowKey, long amount) {}

    /** How many rows are pending for one key, and the lowest of their ids. */
    record Backlog(String rowKey, long deltas, long lowestId) {}

    private final Session session;
    private final Column tenant;
    private final Column countColumn;
    private final Column rowKey;
    private final String tenantName;
    private final String columnName;

    DeltaTable(Session session, TallyPlan side) {
        this.session = session;
        this.tenant = session.dialect().exactText("tenant");
        this.countColumn = session.dialect().exactText("count_column");
        this.rowKey = rowKey(session.dialect());
        this.tenantName = session.store().tenancy().names().current();
        // This form is stored, so it must never change. A relation's name would not do: another port may use it too.
        this.columnName = (side.requireCount().table().name() + "."
                        + side.valueColumn().name())
                .replace("\"", "")
                .replace("`", "")
                .toLowerCase(Locale.ROOT);
    }

    static Column rowKey(Dialect dialect) {
        return dialect.exactText("row_key");
    }

    /** Appends the "from" and "where" of all of the side's deltas. */
    SqlBuilder appendAll(SqlBuilder sql) {
        return whereOfSide(sql.add(" from ", NAME));
    }

    /** Appends the "from" and "where" of one id's deltas. */
    SqlBuilder appendOf(SqlBuilder sql, Object key) {
        return appendAll(sql).add(" and ").equal(rowKey, key);
    }

    /** Appends the insert of one delta, as a select that lacks its "from". */
    SqlBuilder appendOne(SqlBuilder sql, Object id, long delta) {
        return sql.embed(session.dialect().insertInto(NAME, columns()).command())
                .add("select ")
                .bind(tenant, tenantName)
                .add(", ")
                .bind(countColumn, columnName)
                .add(", ")
                .bind(rowKey, id.toString())
                .add(", ")
                .bind(DELTA, delta);
    }

    /** The insert of a delta for each id. */
    Sql insert(Map<Object, Long> deltas) {
        List<List<Object>> rows = new ArrayList<>();
        deltas.forEach((id, delta) -> rows.add(List.of(tenantName, columnName, id.toString(), delta)));
        return session.dialect().insert(NAME, columns(), rows);
    }

    /**
     * The write of one delta, for a transaction that has locked the counted row. Only that lock keeps a slot from growing
     * between a fold's read and its delete.
     */
    Sql addUnderLock(Object id, long delta) {
        Slots slots = session.dialect().slots().orElse(null);
        if (slots == null) {
            return insert(Map.of(id, delta));
        }
        Sql insert = session.dialect()
                .insert(
                        NAME,
                        List.of(ID, tenant, countColumn, rowKey, DELTA),
                        List.of(List.of(slots.id(), tenantName, columnName, id.toString(), delta)));
        return session.sql().embed(insert).add(slots.orAdd()).command();
    }

    private SqlBuilder whereOfSide(SqlBuilder sql) {
        return sql.add(" where ").equal(tenant, tenantName).add(" and ").equal(countColumn, columnName);
    }

    private List<Column> columns() {
        return List.of(tenant, countColumn, rowKey, DELTA);
    }

    /** The keys that have deltas, in order, from after the given one. */
    List<Backlog> backlogs(@Nullable String after, int limit) throws SQLException {
        SqlBuilder sql = appendAll(session.sql("select row_key, count(*), min(id)"));
        if (after != null) {
            sql.add(" and row_key > ").bind(rowKey, after);
        }
        List<Backlog> backlogs = new ArrayList<>();
        session.read(
                sql.add(" group by row_key order by row_key limit " + limit).query(),
                row -> backlogs.add(
                        new Backlog(JdbcValues.toText(row[0]), JdbcValues.toLong(row[1]), JdbcValues.toLong(row[2]))));
        session.flush();
        return backlogs;
    }

    /** The visible deltas of some keys, up to a limit. */
    List<Delta> read(List<String> keys, int limit) throws SQLException {
        SqlBuilder sql = appendAll(session.sql("select id, row_key, delta")).add(" and ");
        List<Delta> deltas = new ArrayList<>();
        session.read(
                sql.in(rowKey, keys).add(" limit " + limit).query(),
                row -> deltas.add(
                        new Delta(JdbcValues.toLong(row[0]), JdbcValues.toText(row[1]), JdbcValues.toLong(row[2]))));
        session.flush();
        return deltas;
    }

    /** Deletes exactly these. A range would also take a delta that committed after they were read. */
    void delete(List<Delta> deltas) throws SQLException {
        for (List<Delta> chunk : Lookups.chunks(deltas, session.dialect().idsPerRead())) {
            SqlBuilder sql = session.sql(session.dialect().deleteThrough(NAME, "primary"));
            if (session.dialect().clustersByPrimaryKey()) {
                // There the id comes last in the primary key, so that one count's rows lie together.
                List<List<Object>> rows = chunk.stream()
                        .map(delta -> List.<Object>of(delta.id(), delta.rowKey()))
                        .toList();
                whereOfSide(sql).add(" and ").inPairs(ID, rowKey, rows);
            } else {
                sql.add(" where ").in(ID, chunk.stream().map(Delta::id).toList());
            }
            session.write(sql.command(), chunk.size());
        }
        Slots slots = session.dialect().slots().orElse(null);
        if (slots != null) {
            session.send(slots.retire());
        }
    }
}
