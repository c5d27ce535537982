package dev.counters.port;

import dev.counters.domain.Relation;
import dev.counters.domain.Role;

/**
 * One pair of a relation, with its ids as the store spells them.
 *
 * @param relation the relation
 * @param actor the actor's id
 * @param target the target's id
 */
public record Pair(Relation<?, ?> relation, Object actor, Object target) {

    /** The id at one end. */
    public Object id(Role role) {
        return role == Role.ACTOR ? actor : target;
    }
}
