package dev.counters.jdbc.mapping;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table of actors, targets, counts or amounts.
 *
 * @param table the table
 * @param key the unique column that holds the ids, or null for the primary key
 * @param where an SQL condition that an eligible row meets, in unqualified column names; null if every row is eligible
 * @param value the column of the count or amount, or null if the rows are only referred to
 * @param version a whole-number column that goes up with every write of the value, or null
 * @param scope columns that every statement on the table is limited by, such as a tenant's
 * @param fills the other columns of a row of counts that is created because it is missing
 */
public record Rows(
        String table,
        @Nullable String key,
        @Nullable String where,
        @Nullable String value,
        @Nullable String version,
        Map<String, Value> scope,
        Map<String, Value> fills) {
    /** Copies the maps. */
    public Rows {
        scope = Collections.unmodifiableMap(new LinkedHashMap<>(scope));
        fills = Collections.unmodifiableMap(new LinkedHashMap<>(fills));
    }

    /** Rows with no scope and no fills. */
    public Rows(
            String table,
            @Nullable String key,
            @Nullable String where,
            @Nullable String value,
            @Nullable String version) {
        this(table, key, where, value, version, Map.of(), Map.of());
    }
}
