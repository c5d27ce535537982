package dev.counters.internal.batching;

import dev.counters.port.Deadline;
import java.time.Duration;

/**
 * The settings of a {@link Writer}.
 *
 * @param timeout how long a call may take
 * @param maxAttempts how many conflicts end a call
 * @param capacity how many changes may wait for an answer
 * @param maxBatches how many batches of one context may be written at once
 */
public record Limits(Duration timeout, int maxAttempts, int capacity, int maxBatches) {

    Deadline newDeadline() {
        return Deadline.after(timeout);
    }
}
