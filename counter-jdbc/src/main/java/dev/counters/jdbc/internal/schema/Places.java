package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.mapping.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers every use of the tables whose rows are locked, checks that the uses agree, and gives each its {@link Place}. */
final class Places {
    private static final Value ZERO = new Value.Constant(0L);

    private final Map<TableInfo, List<TableUse>> uses = new LinkedHashMap<>();
    private final Map<TableInfo, TableInfo> owners = new HashMap<>();
    private final Set<TableUse> creating = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<TableInfo, Table> tables = new HashMap<>();

    void add(TableUse use) {
        uses.computeIfAbsent(use.table(), table -> new ArrayList<>()).add(use);
    }

    /** Adds a table of counts whose missing rows are created. It is locked after the parent that they refer to. */
    void addCounts(TableUse counts, @Nullable TableUse parent) {
        add(counts);
        creating.add(counts);
        if (parent != null) {
            owners.merge(counts.table(), parent.table(), (a, b) -> name(a).compareTo(name(b)) >= 0 ? a : b);
        }
    }

    /** The tables whose rows a write may lock exclusively. */
    Stream<TableInfo> written() {
        return uses.keySet().stream().filter(table -> usesOf(table).stream().anyMatch(use -> use.value() != null));
    }

    /** Call it when every use has been added. */
    void check() {
        uses.forEach((table, all) -> {
            for (int index = 0; index < all.size(); index++) {
                TableUse use = all.get(index);
                all.subList(0, index).forEach(earlier -> checkAgree(earlier, use));
                checkWritten(use, all);
                if (creating.contains(use)) {
                    checkNewRow(use);
                }
            }
        });
    }

    Place place(TableUse use) {
        return new Place(
                tables.computeIfAbsent(use.table(), table -> table(use)),
                use.lookup().column(),
                use.condition(),
                use.value() == null ? null : use.value().column(),
                use.version() == null ? null : use.version().column(),
                creating.contains(use) ? Constants.assignments(newRow(use)) : null);
    }

    private Table table(TableUse use) {
        TableInfo table = use.table();
        TableInfo owner = owners.get(table);
        TableInfo.Index keyIndex =
                table.keyOn(List.of(lockKey(use)), use.scope().keySet()).orElseThrow();
        return new Table(
                table.quoted(),
                owner == null ? name(table) : name(owner) + " " + name(table),
                lockKey(use).column(),
                Constants.assignments(use.scope()),
                table.columns().stream()
                        .filter(ColumnInfo::onUpdate)
                        .map(ColumnInfo::column)
                        .toList(),
                use.inspector().ddl().hintFor(keyIndex));
    }

    /** Tables whose plain names are the same still need an order, which their full names give. */
    private String name(TableInfo table) {
        long namesakes = uses.keySet().stream()
                .filter(other -> other.name().equalsIgnoreCase(table.name()))
                .count();
        return table.name().toLowerCase(Locale.ROOT) + (namesakes > 1 ? "." + table.schema() + "." + table.name() : "");
    }

    private static ColumnInfo lockKey(TableUse use) {
        List<ColumnInfo> primaryKey = use.table().primaryKey().stream()
                .filter(column -> !use.scope().containsKey(column))
                .toList();
        boolean usable = primaryKey.size() == 1
                && primaryKey.get(0).type().ordersLocks()
                && use.table().keyOn(primaryKey, use.scope().keySet()).isPresent();
        return usable ? primaryKey.get(0) : use.lookup();
    }

    private static void checkAgree(TableUse earlier, TableUse use) {
        Inspector inspector = use.inspector();
        if (use.value() != null && use.value().equals(earlier.value())) {
            inspector.report(
                    use.value() + " already holds a value of " + earlier.inspector() + ", so neither could be exact",
                    "Give each count and amount a column of its own");
        }
        if (!lockKey(use).equals(lockKey(earlier))) {
            inspector.report(
                    "rows are found by " + use.lookup() + ", but " + earlier.inspector() + " finds them by "
                            + earlier.lookup() + ", and no one key gives both an order to lock in",
                    "Give " + use.table() + " a primary key of one column, or find its rows by the same column");
        }
        boolean sameScope = use.scope().keySet().equals(earlier.scope().keySet())
                && use.scope().keySet().stream()
                        .noneMatch(column -> Constants.differ(
                                use.scope().get(column), earlier.scope().get(column)));
        if (!sameScope) {
            inspector.report(
                    use.table() + " is limited to other rows than it is for " + earlier.inspector(),
                    "Give every mapping of the table the same tenant column");
        }
    }

    private static void checkWritten(TableUse use, List<TableUse> all) {
        use.written().forEach(column -> {
            if (column.equals(lockKey(use)) || all.stream().anyMatch(other -> column.equals(other.lookup()))) {
                use.inspector().report(column + " identifies a row, so it cannot change", "Name another column");
            }
            for (TableUse other : all) {
                // One reading of the condition serves a whole batch, in which the column goes on changing.
                if (other.condition() != null && Identifier.occursIn(other.condition(), column.name())) {
                    other.inspector()
                            .report(
                                    "the condition (" + other.condition() + ") reads " + column
                                            + ", which changes within a batch",
                                    "Leave that column out. An amount's atLeast(..) and atMost(..) set exact limits");
                }
            }
        });
        if (use.version() != null && all.stream().anyMatch(other -> Objects.equals(use.version(), other.value()))) {
            use.inspector()
                    .report(
                            use.version() + " is both a version and a value",
                            "Drop .version(..): without it a value is its own version");
        }
    }

    private void checkNewRow(TableUse use) {
        Map<ColumnInfo, Value> newRow = newRow(use);
        for (ColumnInfo column : use.table().columns()) {
            boolean given = newRow.containsKey(column)
                    || use.scope().containsKey(column)
                    || column.equals(use.lookup())
                    || column.equals(use.value());
            if (column.required() && !given) {
                String value = column.type().holdsTheTime() ? "current_timestamp" : "0";
                use.inspector()
                        .report(
                                column + " is NOT NULL with no default, so a missing row of counts cannot be created",
                                "-- Give it a default that suits it, such as:\n"
                                        + use.inspector().ddl().setDefault(use.table(), column, value));
            }
        }
    }

    /** A new row's columns besides its id, its own count and its scope. Other counts in the row start at zero. */
    private Map<ColumnInfo, Value> newRow(TableUse use) {
        Map<ColumnInfo, Value> row = new LinkedHashMap<>(use.fills());
        for (TableUse other : usesOf(use.table())) {
            other.written()
                    .filter(column -> creating.contains(other) || column.defaultSql() == null)
                    .forEach(column -> row.putIfAbsent(column, ZERO));
        }
        row.keySet().removeIf(column -> column.equals(use.value()) || column.equals(use.lookup()));
        row.keySet().removeAll(use.scope().keySet());
        return row;
    }

    private List<TableUse> usesOf(TableInfo table) {
        return uses.getOrDefault(table, List.of());
    }
}
