package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.mapping.Strategy;

/**
 * Where an amount lies.
 *
 * @param place its rows, which have a {@link Place#value()}
 * @param strategy how they are claimed
 */
public record AmountLayout(Place place, Strategy strategy) {}
