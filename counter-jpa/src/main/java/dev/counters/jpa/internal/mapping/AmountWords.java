package dev.counters.jpa.internal.mapping;

import dev.counters.domain.Amount;
import dev.counters.jdbc.mapping.Strategy;

/**
 * What an application has said of one amount.
 *
 * @param amount the amount
 * @param rows where it lies
 * @param strategy its own strategy
 */
public record AmountWords(Amount<?> amount, RowWords rows, Word<Strategy> strategy) {

    /** Nothing said yet. */
    public AmountWords(Amount<?> amount) {
        this(amount, new RowWords(amount), new Word<>(amount, "strategy(..)"));
    }
}
