package dev.counters.benchmarks.contenders;

import dev.counters.CounterOperations;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Amount;
import dev.counters.domain.Relation;
import java.util.function.Predicate;

/**
 * This library, started through one interface.
 *
 * @param counters what the application is given
 * @param transactions the way in which such an application opens a transaction and joins it
 * @param shutdown stops it
 */
public record Library(Counters counters, Transactions transactions, Runnable shutdown) {

    /** Members like posts. */
    public static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);

    /** What is left of a product. */
    public static final Amount<Long> STOCK = Amount.named("stock", Long.class);

    /** Opens a transaction, gives the work the counters that have joined it, and commits. */
    @FunctionalInterface
    public interface Transactions {
        /** Returns what the work returned. */
        boolean run(Predicate<CounterOperations> work);
    }

    /** The likes, where ids are numbers. */
    public RelationCounter<Long, Long> likes() {
        return counters.relation(LIKES);
    }
}
