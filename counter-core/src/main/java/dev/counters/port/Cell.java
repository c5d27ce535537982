package dev.counters.port;

import dev.counters.domain.Tally;

/**
 * Names one count or value.
 *
 * @param tally the side or amount
 * @param id whose it is, as the store spells the id
 */
public record Cell(Tally<?> tally, Object id) {}
