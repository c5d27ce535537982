package dev.counters.internal.batching;

import dev.counters.port.Batch;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import dev.counters.port.Result;
import java.time.Duration;
import java.util.List;

/** One attempt at one set that shares nothing, so that it can wait for locks until its deadline. */
final class SoloBatch implements Batch {

    private final List<PreparedSet> sets;
    private final Deadline deadline;
    private final int attempt;
    private boolean committing;

    private SoloBatch(PreparedSet set, Deadline deadline, int attempt) {
        this.sets = List.of(set);
        this.deadline = deadline;
        this.attempt = attempt;
    }

    /** Writes a set in a transaction of its own, on this thread, with retries. */
    static Answer write(CounterPort port, PreparedSet set, Limits limits, Deadline deadline) {
        Retries retries = new Retries(limits, deadline);
        try {
            Result result = retries.run(() -> new SoloBatch(set, deadline, retries.count() + 1).writeTo(port));
            return new Answer(result, null, retries.count(), 1);
        } catch (RuntimeException e) {
            return Answer.failed(e, retries.count());
        }
    }

    private Result writeTo(CounterPort port) {
        try {
            return port.write(this).get(0);
        } catch (RuntimeException e) {
            throw Failures.of(e, committing);
        }
    }

    @Override
    public List<PreparedSet> claim() {
        return sets;
    }

    @Override
    public Deadline deadline() {
        return deadline;
    }

    @Override
    public Duration lockWait() {
        return deadline.remaining();
    }

    @Override
    public int attempt() {
        return attempt;
    }

    @Override
    public void committing() {
        Failures.requireCommittable(deadline);
        committing = true;
    }
}
