package dev.counters.internal.batching;

import dev.counters.port.Deadline;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets a writer wait until the callers that it woke are running again. Those that call again at once then share its
 * next batch, and do not trickle into batches of one. It waits for no new call, so an idle system is never delayed.
 */
final class Regroup {

    /** Only a caller that the scheduler has passed over takes this long. */
    private static final Duration MAX_WAIT = Duration.ofMillis(2);

    private final Thread writer = Thread.currentThread();

    /** Starts at one for the writer itself, so that it is not signalled before it waits. */
    private final AtomicInteger asleep = new AtomicInteger(1);

    void expect() {
        asleep.incrementAndGet();
    }

    void arrive() {
        if (asleep.decrementAndGet() == 0) {
            LockSupport.unpark(writer);
        }
    }

    void await() {
        if (asleep.decrementAndGet() > 0) {
            Deadline limit = Deadline.after(MAX_WAIT);
            while (asleep.get() > 0 && !limit.passed()) {
                LockSupport.parkNanos(this, limit.remaining().toNanos());
            }
        }
    }
}
