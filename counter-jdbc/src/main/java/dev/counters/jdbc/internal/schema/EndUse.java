package dev.counters.jdbc.internal.schema;

import dev.counters.domain.Role;
import dev.counters.jdbc.internal.schema.TableInfo.Reference;
import dev.counters.jdbc.mapping.RelationMapping;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The tables at one end of a relation, with their names found.
 *
 * @param role which end it is
 * @param mapping what the application said of it
 * @param parent the rows that its ids refer to, or null if there are none or they were not found
 * @param counts another table that holds its counts, or null likewise
 */
record EndUse(
        Role role,
        RelationMapping.End mapping,
        @Nullable TableUse parent,
        @Nullable TableUse counts) {

    static EndUse of(Inspector inspector, RelationMapping relation, Role role, Places places) throws SQLException {
        RelationMapping.End end = relation.end(role);
        Class<?> idType = relation.relation().side(role).idType();
        TableUse parent = TableUse.of(inspector, end.parent(), idType);
        TableUse counts = TableUse.of(inspector, end.counts(), idType);
        if (parent != null) {
            places.add(parent);
        }
        if (counts != null && parent != null && counts.table().equals(parent.table())) {
            inspector.report(
                    "the count is said to be in another table, but " + parent.table() + " is the " + word(role)
                            + "'s own",
                    "Use ." + word(role) + "Count(\"column\")");
        } else if (counts != null) {
            places.addCounts(counts, parent);
        }
        return new EndUse(role, end, parent, counts);
    }

    /** Checks that the link's column and these tables agree on which row an id means. */
    void check(LinkUse link) {
        ColumnInfo column = link.end(role);
        checkReferences(link.inspector(), link.table(), column);
        checkTriggers(link, counts == null ? parent : counts);
        if (parent != null) {
            checkSameIds(link.table(), column, parent);
            if (parent.table().equals(link.table())) {
                link.inspector()
                        .report(
                                link.table() + " is both the link table and the " + word(role) + "'s table",
                                "Name the table that " + column + " refers to");
            }
        }
        if (counts != null) {
            checkReferences(link.inspector(), counts.table(), counts.lookup());
            if (parent == null) {
                checkSameIds(link.table(), column, counts);
            } else {
                checkSameIds(counts.table(), counts.lookup(), parent);
            }
        }
    }

    RelationLayout.End layout(LinkUse link, Places places) {
        Place own = parent == null ? null : places.place(parent);
        Place count = own != null && own.value() != null ? own : null;
        ColumnInfo column = link.end(role);
        boolean referenced = parent != null
                && link.table().referencesFrom(column).stream()
                        .anyMatch(reference -> reference.isTo(parent.table(), parent.lookup())
                                && link.table().isWhole(reference));
        return new RelationLayout.End(column.column(), own, counts == null ? count : places.place(counts), referenced);
    }

    private static void checkTriggers(LinkUse link, @Nullable TableUse counted) {
        if (counted == null || counted.value() == null) {
            return;
        }
        for (TableInfo.Trigger trigger : link.table().triggers()) {
            if (Identifier.occursIn(trigger.body(), counted.table().name())
                    && Identifier.isAssignedIn(trigger.body(), counted.value().name())) {
                link.inspector()
                        .report(
                                "the trigger " + trigger.name() + " already writes " + counted.value()
                                        + ", so each pair would count twice",
                                "-- Take that update out of the trigger. If it does nothing else:\n"
                                        + link.inspector().ddl().drop(link.table(), trigger));
            }
        }
    }

    /** A foreign key locks the row that it refers to, which must be one that the pipeline has locked in its turn. */
    private void checkReferences(Inspector inspector, TableInfo table, ColumnInfo column) {
        if (parent == null && mapping.parent() != null) {
            return;
        }
        for (Reference reference : table.referencesFrom(column)) {
            if (parent == null || !reachesParent(reference, parent)) {
                inspector.report(
                        column + " has a foreign key to " + reference.table() + "." + reference.column()
                                + (parent == null
                                        ? ", which the mapping does not name"
                                        : ", not to " + parent.lookup()),
                        "Map it so: ." + word(role) + "(\"" + mapping.column() + "\", \"" + reference.table() + "\", \""
                                + reference.column() + "\")");
            }
        }
    }

    /** In joined inheritance the key may refer to the base table's row, and the mapping to the subtype's. */
    private static boolean reachesParent(Reference reference, TableUse parent) {
        return reference.isTo(parent.table(), parent.lookup())
                || parent.table().referencesFrom(parent.lookup()).stream()
                        .anyMatch(base -> base.schema().equals(reference.schema())
                                && base.table().equals(reference.table())
                                && base.column().equals(reference.column()));
    }

    private static void checkSameIds(TableInfo table, ColumnInfo column, TableUse referred) {
        ColumnType own = column.type();
        ColumnType key = referred.lookup().type();
        Inspector inspector = referred.inspector();
        if (own.kind() != key.kind()) {
            inspector.report(
                    column + " is " + own + ", but " + referred.lookup() + " is " + key,
                    "Give both columns the same type");
        } else if (!Objects.equals(own.collation(), key.collation())) {
            inspector.report(
                    column + " and " + referred.lookup() + " have different collations, " + collation(own) + " and "
                            + collation(key) + ", so they disagree on which ids are the same",
                    inspector.ddl().retypeLike(table, column, key));
        }
    }

    private static String collation(ColumnType type) {
        return Objects.requireNonNullElse(type.collation(), "the default");
    }

    private static String word(Role role) {
        return role.name().toLowerCase(Locale.ROOT);
    }
}
