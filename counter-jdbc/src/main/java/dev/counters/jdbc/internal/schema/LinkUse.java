package dev.counters.jdbc.internal.schema;

import dev.counters.domain.Role;
import dev.counters.jdbc.mapping.RelationMapping;
import dev.counters.jdbc.mapping.Value;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One relation's link table, with its names found.
 *
 * @param inspector the relation
 * @param table the table
 * @param actor the actor's column
 * @param target the target's column
 * @param constants the columns that limit every statement
 * @param fills the other columns of a new row
 * @param ignored the columns that are left to their defaults
 * @param state what switches a row, or null
 */
record LinkUse(
        Inspector inspector,
        TableInfo table,
        ColumnInfo actor,
        ColumnInfo target,
        Map<ColumnInfo, Value> constants,
        Map<ColumnInfo, Value> fills,
        Set<ColumnInfo> ignored,
        Link.@Nullable State state) {

    /** Returns null once it is reported that the pairs cannot be found. */
    static @Nullable LinkUse of(Inspector inspector, RelationMapping mapping) throws SQLException {
        TableInfo table = inspector.table(mapping.table());
        if (table == null) {
            return null;
        }
        ColumnInfo actor = end(inspector, table, mapping, Role.ACTOR);
        ColumnInfo target = end(inspector, table, mapping, Role.TARGET);
        Map<ColumnInfo, Value> constants = inspector.values(table, mapping.constants());
        Map<ColumnInfo, Value> fills = inspector.values(table, mapping.fills());
        Link.State state = mapping.state() == null ? null : state(inspector, table, mapping.state());
        Set<ColumnInfo> ignored = new HashSet<>(mapping.ignoresOthers() ? table.columns() : List.of());
        for (String name : mapping.ignored()) {
            Optional.ofNullable(inspector.column(table, name)).ifPresent(ignored::add);
        }
        if (actor == null || target == null) {
            return null;
        }
        LinkUse use = new LinkUse(inspector, table, actor, target, constants, fills, ignored, state);
        Set<ColumnInfo> seen = new HashSet<>();
        for (ColumnInfo column : use.written()) {
            ignored.remove(column);
            if (!seen.add(column)) {
                inspector.report(column + " has two parts in the mapping", "Name each column once");
            }
        }
        return use;
    }

    ColumnInfo end(Role role) {
        return role == Role.ACTOR ? actor : target;
    }

    Stream<ColumnInfo> stateColumn() {
        return table.columns().stream()
                .filter(column -> state != null && column.column().equals(state.column()));
    }

    /** The columns that this relation gives to a new row. */
    List<ColumnInfo> written() {
        List<ColumnInfo> written = new ArrayList<>(List.of(actor, target));
        written.addAll(constants.keySet());
        written.addAll(fills.keySet());
        stateColumn().forEach(written::add);
        return written;
    }

    /** Whether a row of this relation's could also be one of the other's. */
    boolean overlaps(LinkUse other) {
        return table.equals(other.table)
                && constants.keySet().stream()
                        .noneMatch(column -> Constants.differ(constants.get(column), other.constants.get(column)));
    }

    /** Whether the two keep their pairs in the same rows, each under a switch of its own. */
    boolean isSiblingOf(LinkUse other) {
        return overlaps(other)
                && actor.equals(other.actor)
                && target.equals(other.target)
                && constants.keySet().equals(other.constants.keySet())
                && state != null
                && other.state != null
                && !state.column().equals(other.state.column());
    }

    private static @Nullable ColumnInfo end(Inspector inspector, TableInfo table, RelationMapping mapping, Role role) {
        ColumnInfo column = inspector.writable(table, mapping.end(role).column());
        if (column != null) {
            inspector.checkHoldsIds(column, mapping.relation().side(role).idType());
        }
        return column;
    }

    private static Link.@Nullable State state(Inspector inspector, TableInfo table, RelationMapping.State state)
            throws SQLException {
        ColumnInfo column = inspector.writable(table, state.column());
        if (column == null) {
            return null;
        }
        Value.Constant on = inspector.fitted(column, state.on());
        Value off = inspector.fitted(table, column, state.off());
        if (off instanceof Value.Constant && !Constants.differ(on, off)) {
            inspector.report(column + " has the same value for on and for off", "Give .state(..) two different values");
        }
        return new Link.State(column.column(), on, off);
    }
}
