package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.schema.TableInfo.Flaw;
import dev.counters.jdbc.internal.schema.TableInfo.Index;
import dev.counters.jdbc.mapping.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a link table's columns and keys beside the other relations that use it, and gives its {@link Link}. */
final class LinkCheck {
    private final LinkUse use;
    private final TableInfo table;
    private final Inspector inspector;
    private final List<LinkUse> all;
    private final List<LinkUse> siblings;

    LinkCheck(LinkUse use, List<LinkUse> all) {
        this.use = use;
        this.table = use.table();
        this.inspector = use.inspector();
        this.all = all;
        this.siblings = all.stream().filter(use::isSiblingOf).toList();
    }

    void check() {
        all.subList(0, all.indexOf(use)).stream()
                .filter(other -> use.overlaps(other) && !use.isSiblingOf(other))
                .forEach(other -> inspector.report(
                        "its rows in " + table + " are also those of " + other.inspector()
                                + ", whose counts would not follow its writes",
                        "Tell their rows apart with .constant(\"column\", value), or give each a .state(..) column of"
                                + " its own"));
        table.columns().forEach(this::checkColumn);
        checkKeys();
    }

    Link link() {
        ColumnInfo recency = Recency.of(use);
        Map<ColumnInfo, Value> fills = new LinkedHashMap<>(use.fills());
        Map<ColumnInfo, Value> stamps = new LinkedHashMap<>();
        if (use.state() != null) {
            if (recency != null && recency.defaultsToNow()) {
                fills.putIfAbsent(recency, new Value.Now());
            }
            stamps.putAll(fills);
            stamps.keySet().removeIf(column -> !column.type().isTimestamp() || isInUniqueKey(column));
        }
        return new Link(
                table.quoted(),
                Constants.assignments(use.constants()),
                Constants.assignments(fills),
                use.state(),
                states(siblings.stream()),
                recency == null ? null : recency.column(),
                Constants.assignments(stamps),
                inspector.ddl().hintFor(pairKey().orElseThrow()),
                recency != null && isUnique(recency));
    }

    private void checkColumn(ColumnInfo column) {
        if (use.written().contains(column) || isSiblingState(column)) {
            return;
        }
        String name = "\"" + column.name() + "\"";
        String fill = column.type().holdsTheTime() ? ".fillNow(" + name + ")" : ".fill(" + name + ", supplier)";
        if (column.required()) {
            inspector.report(
                    column + " is NOT NULL with no default, and nothing fills it",
                    "Add " + fill + "; or .constant(" + name + ", value) if it is a kind, or .state(" + name
                            + ", on, off) if it switches the row; or give the column a default and .ignore(" + name
                            + ")");
        } else if (!isGeneratedKey(column) && !column.stampedByDatabase() && !column.readOnly() && !isNamed(column)) {
            String switches =
                    column.type().holdsTheTime() ? ".deletedAt(" + name + ")" : ".state(" + name + ", on, off)";
            inspector.report(
                    "the mapping does not say what " + column + " is for, and it may decide whether a row counts",
                    "Add " + switches + " if it switches the row, " + fill + " if a new row needs it, or .ignore("
                            + name + ") if it does not matter");
        }
    }

    private void checkKeys() {
        List<ColumnInfo> pair = pair();
        List<Index> unique = table.indexes().stream().filter(Index::unique).toList();
        if (pairKey().isEmpty()) {
            Set<ColumnInfo> key = new LinkedHashSet<>(pair);
            key.addAll(use.constants().keySet());
            reportNoKey(key, unique);
        }
        for (Index index : unique) {
            if (rejectsNewPairs(index, pair)) {
                inspector.report(
                        "the unique key " + index + " of " + table
                                + (index.flaw() == null ? "" : " " + index.flaw().phrase + " and")
                                + " may reject a pair that is not there yet",
                        inspector.ddl().drop(table, index));
            } else if (index.flaw() == Flaw.DEFERRABLE && index.columns().containsAll(pair)) {
                inspector.report(
                        "the unique key " + index + " of " + table + " is deferrable, so it finds a duplicate too late",
                        inspector.ddl().drop(table, index));
            }
        }
    }

    /** What tells pairs apart. A kind must be in their key. A tenant need not, where ids are unique across tenants. */
    private List<ColumnInfo> pair() {
        List<ColumnInfo> pair = new ArrayList<>(List.of(use.actor(), use.target()));
        use.constants().forEach((column, value) -> {
            if (value instanceof Value.Constant) {
                pair.add(column);
            }
        });
        return pair;
    }

    private Optional<Index> pairKey() {
        return table.keyOn(pair(), use.constants().keySet());
    }

    private boolean isUnique(ColumnInfo column) {
        return table.keyOn(List.of(column), use.constants().keySet()).isPresent();
    }

    private void reportNoKey(Set<ColumnInfo> key, List<Index> unique) {
        String nearMisses = unique.stream()
                .filter(index -> index.columns().containsAll(key))
                .map(index -> "; " + index + " " + (index.flaw() == null ? "has more columns" : index.flaw().phrase))
                .collect(Collectors.joining());
        Ddl ddl = inspector.ddl();
        inspector.report(
                table + " has no unique key on "
                        + key.stream().map(ColumnInfo::name).collect(Collectors.joining(", ", "(", ")"))
                        + ", so a pair could be stored twice" + nearMisses,
                ddl.removeDuplicates(table, key, states(Stream.concat(Stream.of(use), siblings.stream()))) + "\n"
                        + ddl.addUniqueKey(table, key) + "\n-- Then call repair(), which corrects the counts.");
    }

    private boolean rejectsNewPairs(Index index, List<ColumnInfo> pair) {
        String condition = index.condition();
        boolean aboutIgnoredColumns = condition != null
                && use.ignored().stream().anyMatch(column -> Identifier.occursIn(condition, column.name()));
        boolean tellsPairsApart = index.columns().containsAll(pair) && index.flaw() != Flaw.PREFIX;
        return !tellsPairsApart
                && !aboutIgnoredColumns
                && index.columns().stream().noneMatch(this::neverCollides);
    }

    /** Whether each new row has a value of its own in a column, or NULL. */
    private boolean neverCollides(ColumnInfo column) {
        Value fill = use.fills().get(column);
        if (fill != null) {
            return !(fill instanceof Value.Constant || fill instanceof Value.Now);
        }
        boolean leftNull = column.nullable() && column.defaultSql() == null && !column.readOnly();
        return !use.written().contains(column) && !isSiblingState(column) && (leftNull || isGeneratedKey(column));
    }

    private boolean isGeneratedKey(ColumnInfo column) {
        boolean computedDefault =
                column.defaultSql() != null && column.defaultSql().contains("(");
        return column.numbered() || (computedDefault && isUnique(column));
    }

    private boolean isInUniqueKey(ColumnInfo column) {
        return table.indexes().stream()
                .anyMatch(index -> index.unique() && index.columns().contains(column));
    }

    private boolean isNamed(ColumnInfo column) {
        return use.ignored().contains(column)
                || siblings.stream()
                        .anyMatch(sibling -> sibling.fills().containsKey(column)
                                || sibling.ignored().contains(column));
    }

    private boolean isSiblingState(ColumnInfo column) {
        return siblings.stream().flatMap(LinkUse::stateColumn).anyMatch(column::equals);
    }

    private static List<Link.State> states(Stream<LinkUse> uses) {
        return uses.flatMap(use -> Stream.ofNullable(use.state())).toList();
    }
}
