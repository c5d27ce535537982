package dev.counters.domain;

/** One thing to do to a counter. Making one checks its arguments and writes nothing. */
public sealed interface Change permits RelationChange, AmountChange {

    /** The counter that this changes. */
    Counter counter();

    /** Makes the pair present. Changes nothing if it already is. */
    static <A, T> Change add(Relation<A, T> relation, A actor, T target) {
        return new RelationChange(RelationChange.Kind.ADD, relation, actor, target);
    }

    /** Raises the value by a positive quantity. */
    static <K> Change add(Amount<K> amount, K id, long quantity) {
        return new AmountChange(AmountChange.Kind.ADD, amount, id, quantity, 0);
    }

    /** Makes the pair absent. Changes nothing if it already is. */
    static <A, T> Change remove(Relation<A, T> relation, A actor, T target) {
        return new RelationChange(RelationChange.Kind.REMOVE, relation, actor, target);
    }

    /** Adds the pair if it is absent, and removes it if it is present. */
    static <A, T> Change toggle(Relation<A, T> relation, A actor, T target) {
        return new RelationChange(RelationChange.Kind.TOGGLE, relation, actor, target);
    }

    /** Lowers the value by a positive quantity. */
    static <K> Change subtract(Amount<K> amount, K id, long quantity) {
        return new AmountChange(AmountChange.Kind.SUBTRACT, amount, id, quantity, 0);
    }

    /** Replaces the value, whatever it is. */
    static <K> Change set(Amount<K> amount, K id, long value) {
        return new AmountChange(AmountChange.Kind.SET, amount, id, value, 0);
    }

    /** Replaces the value if it is the expected one, and is refused otherwise. */
    static <K> Change compareAndSet(Amount<K> amount, K id, long expected, long value) {
        return new AmountChange(AmountChange.Kind.COMPARE_AND_SET, amount, id, value, expected);
    }
}
