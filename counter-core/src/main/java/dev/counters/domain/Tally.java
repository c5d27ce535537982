package dev.counters.domain;

/**
 * Something that has one number for each id: a side of a relation, or an amount.
 *
 * @param <K> the type of the id
 */
public sealed interface Tally<K> permits Side, Amount {

    /** The declaration that this belongs to. */
    Counter counter();

    /** The type of the id that a number belongs to. */
    Class<K> idType();
}
