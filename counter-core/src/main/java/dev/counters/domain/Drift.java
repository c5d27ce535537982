package dev.counters.domain;

/**
 * A stored count that differs from the number of its pairs.
 *
 * @param side whose count it is
 * @param id the actor or target that has it
 * @param stored the count that the store held
 * @param actual the number of pairs
 */
public record Drift(Side<?, ?> side, Object id, long stored, long actual) {}
