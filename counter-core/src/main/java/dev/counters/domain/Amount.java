package dev.counters.domain;

/**
 * A whole number for each id that never leaves its bounds, such as stock or points. A value that is found outside the
 * bounds may only move towards them.
 *
 * @param name see {@link Counter#name()}
 * @param idType {@code Long}, {@code Integer}, {@code String} or {@code UUID}
 * @param min the least value allowed
 * @param max the greatest value allowed
 * @param <K> the type of the id
 */
public record Amount<K>(String name, Class<K> idType, long min, long max) implements Counter, Tally<K> {

    /** Checks the declaration. */
    public Amount {
        Texts.requireName(name);
        IdType.of(idType);
        if (min > max) {
            throw new IllegalArgumentException(
                    "'" + name + "' has no possible value: it must be at least " + min + " and at most " + max);
        }
    }

    /** An amount that is never below 0, and is limited above only by its store. */
    public static <K> Amount<K> named(String name, Class<K> idType) {
        return new Amount<>(name, idType, 0, Long.MAX_VALUE);
    }

    /** This amount with another lower bound, which may be negative. */
    public Amount<K> atLeast(long least) {
        return new Amount<>(name, idType, least, max);
    }

    /** This amount with another upper bound. */
    public Amount<K> atMost(long most) {
        return new Amount<>(name, idType, min, most);
    }

    @Override
    public Counter counter() {
        return this;
    }

    @Override
    public String toString() {
        return name;
    }
}
