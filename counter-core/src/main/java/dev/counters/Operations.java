package dev.counters;

import dev.counters.domain.Amount;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Relation;
import java.util.List;

/** Gives out handles that share one router. */
record Operations(Router router) implements CounterOperations {

    @Override
    public <A, T> RelationCounter<A, T> relation(Relation<A, T> relation) {
        return new RelationCounter<>(Arguments.required(relation, "The relation"), router);
    }

    @Override
    public <K> AmountCounter<K> amount(Amount<K> amount) {
        return new AmountCounter<>(Arguments.required(amount, "The amount"), router);
    }

    @Override
    public List<Outcome> apply(ChangeSet set) {
        return router.apply(Arguments.required(set, "The change set"));
    }
}
