package dev.counters.jdbc.engine;

import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.Slots;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.spi.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The SQL that writes and finds one side's pending deltas, for the current tenant. */
final class DeltaTable {

    static final String NAME = "counter_delta";

    static final Column ID = OwnTables.number("id");
    private static final Column DELTA = OwnTables.number("delta");

    static final String UNLESS_HELD = " for update skip locked";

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

    /**
     * Appends the "with" clauses that write one delta if the named clause has a row. They add it to a pending row that
     * nobody holds, if there is one, so that a hot count has few rows to sum. Above READ COMMITTED they leave pending rows
     * alone, because one that changed since the snapshot would fail the statement. They also pass over rows that are no
     * older than the transaction: its own would grow a chain of versions that every later call must walk.
     */
    SqlBuilder appendClauses(SqlBuilder sql, Object id, long delta, String source) {
        // As a subquery of the update, this could run twice and pick two rows.
        appendOf(sql.add("free_ as (select id as id_"), id.toString())
                .add(" and exists (select 1 from ", source, ")")
                .add(" and current_setting('transaction_isolation') = 'read committed'")
                .add(" and age(xmin) > 0 limit 1", UNLESS_HELD, "), reused_ as (update ", NAME, " set delta = delta + ")
                .bind(DELTA, delta)
                .add(" from free_ where id = id_ returning 1), delta_ as (");
        return sql.embed(session.dialect().insertInto(NAME, columns()).command())
                .add("select ")
                .bind(tenant, tenantName)
                .add(", ")
                .bind(countColumn, columnName)
                .add(", ")
                .bind(rowKey, id.toString())
                .add(", ")
                .bind(DELTA, delta)
                .add(" from ", source, " where not exists (select 1 from reused_))");
    }

    /** The insert of a delta for each id. */
    Sql insert(Map<?, Long> deltas) {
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

    /** Appends the "where" of all of the side's deltas. */
    SqlBuilder whereOfSide(SqlBuilder sql) {
        return sql.add(" where ").equal(tenant, tenantName).add(" and ").equal(countColumn, columnName);
    }

    private List<Column> columns() {
        return List.of(tenant, countColumn, rowKey, DELTA);
    }
}
