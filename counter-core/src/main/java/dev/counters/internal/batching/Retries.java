package dev.counters.internal.batching;

import dev.counters.domain.ConflictException;
import dev.counters.port.Deadline;
import dev.counters.port.RowsHeldException;
import java.util.function.Supplier;

/** Runs a step on the caller's thread until it succeeds, fails for good, or is out of attempts or time. */
final class Retries {

    private final Limits limits;
    private final Deadline deadline;
    private int count;

    Retries(Limits limits, Deadline deadline) {
        this.limits = limits;
        this.deadline = deadline;
    }

    /** How often the step was tried again. */
    int count() {
        return count;
    }

    <R> R run(Supplier<R> step) {
        int conflicts = 0;
        while (true) {
            if (Thread.currentThread().isInterrupted()) {
                throw Failures.interrupted();
            }
            try {
                return step.get();
            } catch (ConflictException | RowsHeldException e) {
                if (e instanceof ConflictException conflict && ++conflicts >= limits.maxAttempts()) {
                    throw Failures.outOfAttempts(conflicts, conflict);
                }
                Backoff.pause(count + 1, deadline);
                if (deadline.passed()) {
                    throw Failures.timedOut(limits.timeout(), e);
                }
                count++;
            }
        }
    }
}
