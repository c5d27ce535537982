package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.schema.Place;
import dev.counters.jdbc.internal.schema.Table;
import dev.counters.port.RowId;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Every parent and counted row that a transaction needs, in the one global order: by table, then by key. A table's rows
 * are locked in the strongest mode that any of them needs, so no lock is ever upgraded.
 */
final class RowLocks {

    /** How rows are read. */
    enum Mode {
        UNLOCKED,
        LOCKING,
        SKIPPING_LOCKED
    }

    /**
     * The rows that were asked of one place. They are there once a read has been flushed.
     *
     * @param spellings each id as the database spells it, where it had to be asked
     * @param rows the rows, by those spellings
     */
    record Found(Map<Object, Object> spellings, Map<Object, Row> rows) {

        Object spelling(Object id) {
            return spellings.getOrDefault(id, id);
        }

        @Nullable
        Row row(Object id) {
            return rows.get(spelling(id));
        }
    }

    private final Session session;
    private final boolean pastSnapshot;
    private final SortedMap<String, TableRows> tables = new TreeMap<>();
    private boolean missedAny;

    /** Locking reads see past the snapshot of a caller's transaction; otherwise ids are resolved with plain ones. */
    RowLocks(Session session, boolean pastSnapshot) {
        this.session = session;
        this.pastSnapshot = pastSnapshot;
    }

    /** The name that the core and lock services know a row by. */
    static RowId nameOf(Place place, Object id) {
        Table table = place.table();
        boolean byKey = place.lookup().equals(table.key());
        return new RowId(
                byKey ? table.rank() : table.rank() + "." + place.lookup().name(), id);
    }

    /** Whether one table's rows are locked before another's. */
    static boolean comesBefore(Table one, Table other) {
        return orderOf(one).compareTo(orderOf(other)) < 0;
    }

    private static String orderOf(Table table) {
        return table.rank() + '\0' + table.name();
    }

    /** Asks for a place's rows. Ids that are text, or not the table's key, cost a round trip to resolve. */
    Found request(Place place, IdType type, Collection<Object> ids, Lock lock) throws SQLException {
        Table table = place.table();
        // A row that is created on demand may appear at any moment before its lock, so no earlier read can rule it out.
        boolean onDemand = place.newRow() != null;
        Column foundBy = onDemand ? place.lookup() : table.key();
        Map<Object, Object> spellings = new HashMap<>();
        Collection<Object> keys = ids;
        if (type == IdType.STRING || !foundBy.equals(place.lookup())) {
            List<Object> resolved = resolve(place, type, ids, lock, spellings);
            keys = onDemand ? ids : resolved;
        }
        TableRows rows = tables.computeIfAbsent(orderOf(table) + foundBy.name(), name -> new TableRows(table, foundBy));
        return new Found(spellings, rows.request(place, type, keys, lock));
    }

    /** Queues a read of all that was asked for. */
    void read(Mode mode) throws SQLException {
        for (TableRows rows : tables.values()) {
            rows.read(session, mode);
        }
    }

    /** The tables, in lock order. */
    Collection<TableRows> tables() {
        return tables.values();
    }

    /** Whether an id was taken for missing on the word of a read that locked nothing. */
    boolean missedAny() {
        return missedAny;
    }

    private List<Object> resolve(
            Place place, IdType type, Collection<Object> ids, Lock lock, Map<Object, Object> spellings)
            throws SQLException {
        Table table = place.table();
        String locking = pastSnapshot ? session.dialect().locking(lock) : "";
        List<Object> keys = new ArrayList<>();
        Lookups.Select select = (sql, match) -> {
            sql.add(place.lookup().name(), " as id_, ", table.key().name(), " as key_ from ", table.name(), " where ");
            match.run();
            session.and(sql, table.scope()).add(locking);
        };
        Lookups.byId(session, place.lookup(), type, ids, select, (id, row) -> {
            spellings.put(id, JdbcValues.toId(place.lookup(), row[1], type));
            keys.add(JdbcValues.toKey(table.key(), row[2]));
        });
        session.flush();
        missedAny |= spellings.size() < ids.size();
        return keys;
    }
}
