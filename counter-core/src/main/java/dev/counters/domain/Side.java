package dev.counters.domain;

import java.util.Locale;

/**
 * A relation seen from one end. Get one from {@link Relation#actorSide()} or {@link Relation#targetSide()}.
 *
 * @param relation the relation
 * @param role the end whose ids have the counts
 * @param idType the type of this end's ids
 * @param otherType the type of the other end's ids
 * @param <K> the type of this end's ids
 * @param <O> the type of the other end's ids
 */
public record Side<K, O>(Relation<?, ?> relation, Role role, Class<K> idType, Class<O> otherType) implements Tally<K> {

    @Override
    public Counter counter() {
        return relation;
    }

    @Override
    public String toString() {
        return relation + " " + role.name().toLowerCase(Locale.ROOT);
    }
}
