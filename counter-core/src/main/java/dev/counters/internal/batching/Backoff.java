package dev.counters.internal.batching;

import dev.counters.port.Deadline;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** The pause before another attempt: random, so that rivals fall out of step, and growing. */
final class Backoff {

    private static final long FIRST_NANOS = 1_000_000;
    private static final int MAX_DOUBLINGS = 6;

    private Backoff() {}

    static void pause(int failures, Deadline deadline) {
        long ceiling = FIRST_NANOS << Math.min(failures - 1, MAX_DOUBLINGS);
        long nanos = ThreadLocalRandom.current().nextLong(ceiling);
        LockSupport.parkNanos(Math.min(nanos, deadline.remaining().toNanos()));
    }
}
