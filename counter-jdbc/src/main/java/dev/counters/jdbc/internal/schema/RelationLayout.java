package dev.counters.jdbc.internal.schema;

import dev.counters.domain.Role;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.mapping.Strategy;
import org.jspecify.annotations.Nullable;

/**
 * Where a relation lies.
 *
 * @param link the table of its pairs
 * @param actor the actors' end
 * @param target the targets' end
 * @param strategy how counted rows are claimed
 * @param deferred whether counts move through pending deltas
 */
public record RelationLayout(Link link, End actor, End target, Strategy strategy, boolean deferred) {

    /**
     * One end of the pairs.
     *
     * @param column the link table's column that holds this end's id
     * @param parent the rows that those ids refer to, or null if they have no table here
     * @param count the rows that hold the counts: the very same object as {@code parent} if the count is its column, a
     *     place with {@link Place#newRow()} if it is in another table, and null if pairs are counted when read
     * @param referenced whether the column alone is a foreign key to the very rows of {@code parent}
     */
    public record End(
            Column column, @Nullable Place parent, @Nullable Place count, boolean referenced) {}

    /** The end that plays a role. */
    public End end(Role role) {
        return role == Role.ACTOR ? actor : target;
    }
}
