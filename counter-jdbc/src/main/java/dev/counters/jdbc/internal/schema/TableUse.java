package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Column.Kind;
import dev.counters.jdbc.mapping.Rows;
import dev.counters.jdbc.mapping.Value;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One mapping's {@link Rows}, with its names found and with all checked that does not depend on other mappings.
 *
 * @param inspector the counter that uses the table
 * @param table the table
 * @param lookup the unique column that holds the ids
 * @param condition what makes a row eligible, or null
 * @param value the count or amount, or null
 * @param version its version, or null
 * @param scope the columns that limit every statement
 * @param fills the other columns of a row that is created
 */
record TableUse(
        Inspector inspector,
        TableInfo table,
        ColumnInfo lookup,
        @Nullable String condition,
        @Nullable ColumnInfo value,
        @Nullable ColumnInfo version,
        Map<ColumnInfo, Value> scope,
        Map<ColumnInfo, Value> fills) {

    /** Returns null once it is reported that the rows cannot be found. */
    static @Nullable TableUse of(Inspector inspector, @Nullable Rows rows, Class<?> idType) throws SQLException {
        if (rows == null) {
            return null;
        }
        TableInfo table = inspector.table(rows.table());
        if (table == null) {
            return null;
        }
        Map<ColumnInfo, Value> scope = inspector.values(table, rows.scope());
        Map<ColumnInfo, Value> fills = inspector.values(table, rows.fills());
        ColumnInfo lookup = lookup(inspector, table, rows.key(), scope.keySet());
        ColumnInfo value = wholeNumber(inspector, table, rows.value());
        ColumnInfo version = wholeNumber(inspector, table, rows.version());
        if (rows.where() != null) {
            inspector.checkCondition(table, rows.where());
        }
        if (lookup == null) {
            return null;
        }
        inspector.checkHoldsIds(lookup, idType);
        return new TableUse(inspector, table, lookup, rows.where(), value, version, scope, fills);
    }

    /** The columns that a write changes. */
    Stream<ColumnInfo> written() {
        return Stream.concat(Stream.ofNullable(value), Stream.ofNullable(version));
    }

    private static @Nullable ColumnInfo lookup(
            Inspector inspector, TableInfo table, @Nullable String key, Set<ColumnInfo> scope) {
        ColumnInfo lookup = key == null ? primaryKey(inspector, table, scope) : inspector.column(table, key);
        if (lookup != null && table.keyOn(List.of(lookup), scope).isEmpty()) {
            inspector.report(
                    lookup + " has no plain unique key of its own, so an id could mean several rows",
                    inspector
                            .ddl()
                            .addUniqueKey(
                                    table,
                                    Stream.concat(scope.stream(), Stream.of(lookup))
                                            .toList()));
        }
        return lookup;
    }

    private static @Nullable ColumnInfo primaryKey(Inspector inspector, TableInfo table, Set<ColumnInfo> scope) {
        List<ColumnInfo> key = table.primaryKey().stream()
                .filter(column -> !scope.contains(column))
                .toList();
        if (key.size() == 1) {
            return key.get(0);
        }
        inspector.report(
                table + (key.isEmpty() ? " has no primary key" : " has a primary key of several columns"),
                "Name the unique column that holds the ids: .key(\"column\") for an amount, or the third argument of"
                        + " .actor(..) or .target(..)");
        return null;
    }

    private static @Nullable ColumnInfo wholeNumber(Inspector inspector, TableInfo table, @Nullable String name) {
        ColumnInfo column = name == null ? null : inspector.writable(table, name);
        if (column != null && column.column().kind() != Kind.WHOLE_NUMBER) {
            inspector.report(
                    column + " is " + column.type() + ", but a count, an amount or a version is a whole number",
                    "-- If it holds fractions, first scale them to the smallest unit, such as cents.\n"
                            + inspector.ddl().retype(table, column, "bigint"));
        }
        return column;
    }
}
