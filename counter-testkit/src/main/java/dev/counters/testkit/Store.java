package dev.counters.testkit;

import dev.counters.domain.Side;
import dev.counters.domain.Tally;
import dev.counters.port.CounterPort;
import java.util.List;

/**
 * The store under test, as the contract seeds and reads it. Every method but {@link #openPort()} goes to the store
 * itself and not through a port, and sees or makes committed data. The store starts empty, and serves all the tests of
 * one contract class.
 */
public interface Store {
    /**
     * Opens a port that maps {@link Domain}. The contract opens several, as separate JVMs would, so they should share
     * nothing but the store. It closes them itself.
     */
    CounterPort openPort();

    /** Makes things exist, with every count and value at 0. */
    <K> void create(Kind<K> kind, List<K> ids);

    /** Replaces a stored count or value, whatever the pairs and bounds say. */
    <K> void overwrite(Tally<K> tally, K id, long value);

    /** A stored count or value. It is asked only for the counts that {@link Domain} says are stored. */
    <K> long stored(Tally<K> tally, K id);

    /** The ids that are paired with an id, in any order. A pair that is stored twice is listed twice. */
    <K, O> List<O> paired(Side<K, O> side, K id);

    /** How many deadlocks the server has seen, if it counts them. The contract must not move this number. */
    default long deadlocks() {
        return 0;
    }

    /** How many connections are out of the pool, if there is one. Every test must end with none. */
    default int connectionsInUse() {
        return 0;
    }

    /** Whether the ports defer their relations' counts, so that a concurrent outcome's value is only a snapshot. */
    default boolean defersCounts() {
        return false;
    }
}
