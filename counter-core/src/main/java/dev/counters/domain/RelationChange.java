package dev.counters.domain;

import java.util.Locale;

/**
 * A change to one pair, made by the factory methods of {@link Change}.
 *
 * @param kind what to do
 * @param relation the relation
 * @param actor the actor's id
 * @param target the target's id
 */
public record RelationChange(Kind kind, Relation<?, ?> relation, Object actor, Object target) implements Change {

    /** What can be done to a pair. */
    public enum Kind {
        /** Make it present. */
        ADD,
        /** Make it absent. */
        REMOVE,
        /** Make it what it is not. */
        TOGGLE
    }

    /** Checks the ids. */
    public RelationChange {
        if (kind == null || relation == null) {
            throw new IllegalArgumentException("A change's " + (kind == null ? "kind" : "relation") + " is null");
        }
        IdType.require(relation.actorSide(), actor);
        IdType.require(relation.targetSide(), target);
    }

    @Override
    public Counter counter() {
        return relation;
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + " " + relation + " (actor " + actor + ", target " + target + ")";
    }
}
