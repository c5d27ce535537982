package dev.counters;

import dev.counters.domain.Amount;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import java.util.List;

/** What can be done both by {@link Counters} itself and {@linkplain Counters#within within} a caller's transaction. */
public sealed interface CounterOperations permits Counters, Operations {

    /** The handle of a relation. It is cheap to make. If the port does not map the relation, each call says so. */
    <A, T> RelationCounter<A, T> relation(Relation<A, T> relation);

    /** The handle of an amount. It is cheap to make. If the port does not map the amount, each call says so. */
    <K> AmountCounter<K> amount(Amount<K> amount);

    /**
     * Makes all of the changes, in order, or none of them.
     *
     * @return one outcome for each change
     * @throws RefusedException if a rule said no to one of them
     */
    List<Outcome> apply(ChangeSet set);
}
