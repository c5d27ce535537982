package dev.counters.port;

import dev.counters.domain.UnavailableException;
import java.time.Duration;
import java.util.List;

/** A batch whose sets are known from the start. */
record FixedBatch(List<PreparedSet> claim, Deadline deadline) implements Batch {

    @Override
    public Duration lockWait() {
        return deadline.remaining();
    }

    @Override
    public int attempt() {
        return 1;
    }

    @Override
    public void committing() {
        if (deadline.passed()) {
            throw new UnavailableException("The deadline passed before the write was complete", null);
        }
    }
}
