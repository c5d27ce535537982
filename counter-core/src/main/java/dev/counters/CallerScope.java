package dev.counters;

import dev.counters.port.CounterPort;
import dev.counters.port.JoinedPort;

/**
 * Tells {@link Counters} what the calling thread holds: a transaction, an idle connection, or nothing. This is the hook
 * for a framework that binds those to threads. It is asked on the caller's thread at the start of every call.
 */
@FunctionalInterface
public interface CallerScope {

    /** The scope of an application that joins transactions only through {@link Counters#within}. */
    CallerScope NONE = purpose -> Binding.NONE;

    /** What this thread holds. An exception thrown here, such as for a write in a read-only transaction, ends the call. */
    Binding current(Purpose purpose);

    /** What the call is about to do. */
    enum Purpose {
        /** A read, or an audit. */
        READ,
        /** A blocking write, a removal or a repair. A repair is refused in a transaction. */
        WRITE,
        /** {@link Counters#submit}, which is refused in a transaction. */
        SUBMIT
    }

    /** What a thread holds. */
    sealed interface Binding {

        /** Nothing: the call commits by itself, on a connection of the port's. */
        Binding NONE = new Unbound();
    }

    /**
     * A transaction, which the call joins.
     *
     * @param port works in that transaction
     */
    record Transaction(JoinedPort port) implements Binding {}

    /**
     * A pooled connection with no transaction on it, as under open-in-view. Reads use it. A write may share a batch,
     * but if that batch cannot get a connection the caller soon withdraws and writes on its own.
     *
     * @param port commits by itself on that connection, and accepts the sets that the main port has prepared
     */
    record IdleConnection(CounterPort port) implements Binding {}

    /** The type of {@link Binding#NONE}. */
    record Unbound() implements Binding {}
}
