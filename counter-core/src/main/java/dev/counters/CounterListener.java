package dev.counters;

import dev.counters.domain.ConflictException;
import dev.counters.domain.Counter;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.RefusedException;
import dev.counters.domain.UnavailableException;
import java.time.Duration;

/**
 * Hears what {@link Counters} did, for metrics. It is told after the write is over, on the thread that receives the
 * answer, so it never holds up a transaction or another caller. An exception that it throws is logged and dropped.
 * The depth of the queue is a gauge: {@link Counters#queueDepth()}.
 */
public interface CounterListener {

    /** A write has ended. A set is reported once for each counter that it names. */
    default void onCall(Counter counter, CallResult result, Mode mode, Duration latency) {}

    /** A transaction of the library's own has committed, shared by this many calls. */
    default void onBatch(int calls) {}

    /** A call was tried again this many times, after conflicts or held rows. It is not told of zero. */
    default void onRetries(int retries) {}

    /** This many stored counts were found wrong, by a removal that met zero, an audit or a repair. */
    default void onDrift(Counter counter, int counts) {}

    /** Whose transaction a call was in. */
    enum Mode {
        /** The library's. */
        OWN,
        /** The caller's. */
        JOINED
    }

    /** How a write ended. */
    enum CallResult {
        /** It made a difference. */
        CHANGED,
        /** It was accepted, and made no difference. */
        UNCHANGED,
        /** Its once key had been used, so it returned the first outcomes. */
        REPLAYED,
        /** With a {@link RefusedException}. */
        REFUSED,
        /** With a {@link ConflictException}. */
        CONFLICT,
        /** With an {@link UnavailableException}, or by being cancelled. */
        UNAVAILABLE,
        /** With an {@link OutcomeUnknownException}. */
        UNKNOWN,
        /** With any other exception. */
        FAILED
    }
}
