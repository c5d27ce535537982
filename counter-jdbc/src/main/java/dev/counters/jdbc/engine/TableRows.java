package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Place;
import dev.counters.jdbc.internal.schema.Table;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of one table that a transaction needs. One statement locks them all, in key order and in one mode. */
final class TableRows {

    /** One mapping's view of the rows, by the ids that it knows them by. */
    private record View(Place place, IdType type, Map<Object, Row> rows) {}

    private final Table table;
    private final Column foundBy;
    private final Set<Object> keys = new LinkedHashSet<>();
    private final List<View> views = new ArrayList<>(2);
    private Lock lock = Lock.NONE;

    TableRows(Table table, Column foundBy) {
        this.table = table;
        this.foundBy = foundBy;
    }

    /** Asks for rows, and returns the map that a read fills with them. */
    Map<Object, Row> request(Place place, IdType type, Collection<Object> wanted, Lock mode) {
        keys.addAll(wanted);
        lock = lock.or(mode);
        View view = new View(place, type, new HashMap<>());
        views.add(view);
        return view.rows();
    }

    /** Whether the given map, from {@link #request}, is the only one and is for a single row. */
    boolean isOnlyRowOf(Map<Object, Row> rows) {
        return keys.size() == 1 && views.size() == 1 && views.get(0).rows() == rows;
    }

    /** What has been read so far, to compare with a later read. */
    List<Map<Object, Row>> copy() {
        return views.stream().map(view -> Map.copyOf(view.rows())).toList();
    }

    /** Queues a read, which replaces any before it. */
    void read(Session session, RowLocks.Mode mode) throws SQLException {
        views.forEach(view -> view.rows().clear());
        if (keys.isEmpty()) {
            return;
        }
        String locking = mode == RowLocks.Mode.UNLOCKED ? "" : session.dialect().locking(lock);
        SqlBuilder sql = session.sql("select ", table.key().name());
        views.forEach(view -> appendColumns(sql, view.place()));
        String from =
                foundBy.equals(table.key()) ? session.dialect().through(table.name(), table.keyIndex()) : table.name();
        session.and(sql.add(" from ", from, " where ").in(foundBy, keys), table.scope());
        if (keys.size() > 1) {
            sql.add(" order by ", table.key().name());
        }
        sql.add(locking);
        if (locking.isEmpty()) {
            session.read(sql.query(), this::accept);
        } else if (mode == RowLocks.Mode.SKIPPING_LOCKED) {
            session.read(sql.add(" skip locked").query(), this::accept);
        } else {
            session.lock(sql.query(), this::accept);
        }
    }

    /** An expression that is 1 for an eligible row, and else 0. */
    static String eligibility(Place place) {
        return place.eligible() == null ? "1" : "case when (" + place.eligible() + ") then 1 else 0 end";
    }

    private void appendColumns(SqlBuilder sql, Place place) {
        if (!place.lookup().equals(table.key())) {
            sql.add(", ", place.lookup().name());
        }
        if (place.eligible() != null) {
            sql.add(", ", eligibility(place));
        }
        if (place.value() != null) {
            sql.add(", ", place.value().name());
        }
        if (place.version() != null) {
            sql.add(", ", place.version().name());
        }
    }

    private void accept(@Nullable Object[] columns) {
        Object key = JdbcValues.toKey(table.key(), columns[0]);
        int next = 1;
        for (View view : views) {
            Place place = view.place();
            Object id = place.lookup().equals(table.key()) ? columns[0] : columns[next++];
            boolean eligible = place.eligible() == null || JdbcValues.toLong(columns[next++]) == 1;
            long value = place.value() == null ? 0 : JdbcValues.toLong(columns[next++]);
            long version = place.version() == null ? 0 : JdbcValues.toLong(columns[next++]);
            if (id != null) {
                view.rows()
                        .put(JdbcValues.toId(place.lookup(), id, view.type()), new Row(key, eligible, value, version));
            }
        }
    }
}
