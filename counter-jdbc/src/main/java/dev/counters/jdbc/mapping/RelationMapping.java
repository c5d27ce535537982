package dev.counters.jdbc.mapping;

import dev.counters.domain.Relation;
import dev.counters.domain.Role;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a relation lies.
 *
 * @param relation the relation
 * @param table the link table, which holds the pairs
 * @param actor the actors' end
 * @param target the targets' end
 * @param constants link columns that every statement is limited by and every new row has: a kind, or a tenant
 * @param fills the other columns of a new row
 * @param ignored link columns that are left to their defaults
 * @param ignoresOthers whether every other link column is too, because an adapter has accounted for them. One that is NOT
 *     NULL and has no default is still refused.
 * @param state what switches a row on and off, or null if rows are inserted and deleted
 * @param strategy how counted rows are claimed
 * @param deferred whether counts move through pending deltas
 */
public record RelationMapping(
        Relation<?, ?> relation,
        String table,
        End actor,
        End target,
        Map<String, Value> constants,
        Map<String, Value> fills,
        List<String> ignored,
        boolean ignoresOthers,
        @Nullable State state,
        Strategy strategy,
        boolean deferred) {
    /** Copies the collections. */
    public RelationMapping {
        constants = Collections.unmodifiableMap(new LinkedHashMap<>(constants));
        fills = Collections.unmodifiableMap(new LinkedHashMap<>(fills));
        ignored = List.copyOf(ignored);
    }

    /**
     * One end of the pairs. At most one of {@code parent} and {@code counts} names a {@link Rows#value()}.
     *
     * @param column the link column that holds this end's id
     * @param parent the rows that those ids refer to, or null if they have no table here
     * @param counts another table that holds the counts, whose missing rows are created; or null
     */
    public record End(
            String column, @Nullable Rows parent, @Nullable Rows counts) {}

    /**
     * A link column that switches a row.
     *
     * @param column the column
     * @param on its value when the pair is present; the null constant for a {@code deleted_at}
     * @param off what a removal writes
     */
    public record State(String column, Value.Constant on, Value off) {}

    /** The end that plays a role. */
    public End end(Role role) {
        return role == Role.ACTOR ? actor : target;
    }
}
