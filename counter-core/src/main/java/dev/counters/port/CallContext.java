package dev.counters.port;

import java.util.Collection;
import java.util.function.Supplier;

/**
 * Names and carries what an application binds to a thread and its store depends on: a tenant, or a routing key. Calls
 * share a transaction only with calls of the same name. Once keys and deferred counts are stored under that name, so it
 * must be stable, and at most 128 characters.
 */
public interface CallContext {

    /** The name of the context that this thread is in. A thread in no context has a name too, such as "". */
    String current();

    /** Does the work on this thread in the named context, and then puts back what was there. */
    <T> T call(String name, Supplier<T> work);

    /** The name of every context, for the background work that runs in each. */
    Collection<String> all();

    /** Says that nothing is bound to threads, so that any calls may share a transaction. */
    static CallContext none() {
        return NoCallContext.INSTANCE;
    }
}
