package dev.counters.jdbc.mapping;

import dev.counters.domain.Amount;

/**
 * Where an amount lies.
 *
 * @param amount the amount
 * @param rows its rows, which name a {@link Rows#value()}
 * @param strategy how they are claimed
 */
public record AmountMapping(Amount<?> amount, Rows rows, Strategy strategy) {}
