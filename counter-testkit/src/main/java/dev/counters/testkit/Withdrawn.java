package dev.counters.testkit;

import dev.counters.domain.UnavailableException;
import dev.counters.port.Batch;
import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import java.time.Duration;
import java.util.List;

/** A batch whose caller leaves at the last moment. */
record Withdrawn(List<PreparedSet> claim, Deadline deadline) implements Batch {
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
        throw new UnavailableException("The caller has withdrawn", null);
    }
}
