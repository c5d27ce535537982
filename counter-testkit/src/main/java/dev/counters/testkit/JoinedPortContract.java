package dev.counters.testkit;

import dev.counters.port.CounterPort;

/** All of {@link CounterPortContract}, and what a port must do inside a transaction of the caller's. */
public abstract class JoinedPortContract extends CounterPortContract implements JoinedTests, JoinedRaceTests {
    /** For subclasses. */
    protected JoinedPortContract() {}

    /**
     * Begins a transaction as an application would, and joins it. Up to four are open at once.
     *
     * @param port one that the store opened
     */
    protected abstract CallerTransaction begin(CounterPort port);
}
