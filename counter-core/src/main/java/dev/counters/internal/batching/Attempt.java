package dev.counters.internal.batching;

import dev.counters.domain.UnavailableException;
import dev.counters.port.Batch;
import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A flight as its port sees it. One thread uses it. */
final class Attempt implements Batch {

    /** How long a batch waits for a held row before its other calls go on without the blocked ones. */
    private static final Duration LOCK_WAIT = Duration.ofMillis(50);

    private static final int MAX_SLOW_LOCK_WAITS = 4;

    /** A set with several rows keeps some locked while it waits for another, and so delays calls that need only those. */
    private static final int MAX_SLOW_LOCK_WAITS_WITH_OTHER_ROWS = 2;

    private final CallQueue queue;
    private final Flight flight;
    private final Runnable afterClaim;
    private Deadline deadline;
    private @Nullable List<PreparedSet> sets;
    private int retries;
    private boolean committing;
    private boolean aborted;

    Attempt(CallQueue queue, Flight flight, Deadline deadline, Runnable afterClaim) {
        this.queue = queue;
        this.flight = flight;
        this.deadline = deadline;
        this.afterClaim = afterClaim;
    }

    @Override
    public List<PreparedSet> claim() {
        flight.connected = true;
        return claimEarly();
    }

    @Override
    public List<PreparedSet> claimEarly() {
        if (sets == null) {
            List<Call> calls = queue.claim(flight);
            List<PreparedSet> claimed = new ArrayList<>(calls.size());
            for (Call call : calls) {
                // The latest deadline counts, because a call whose own has passed withdraws.
                if (claimed.isEmpty() || deadline.isBefore(call.deadline)) {
                    deadline = call.deadline;
                }
                claimed.add(call.set);
                retries = Math.max(retries, call.retries);
            }
            sets = Collections.unmodifiableList(claimed);
            if (flight.kind != Flight.Kind.LONE) {
                afterClaim.run();
            }
        }
        return sets;
    }

    @Override
    public Deadline deadline() {
        return deadline;
    }

    @Override
    public Duration lockWait() {
        Duration wait = flight.isSlow() ? LOCK_WAIT.multipliedBy(Math.min(attempt(), mostSlowWaits())) : LOCK_WAIT;
        Duration remaining = deadline.remaining();
        return wait.compareTo(remaining) < 0 ? wait : remaining;
    }

    @Override
    public int attempt() {
        return retries + 1;
    }

    @Override
    public void committing() {
        Failures.requireCommittable(deadline);
        if (committing) {
            return;
        }
        if (!queue.commit(flight)) {
            aborted = true;
            throw new UnavailableException("A caller has withdrawn from this batch", null);
        }
        committing = true;
    }

    boolean isCommitting() {
        return committing;
    }

    /** Whether the commit was denied because a caller had withdrawn. */
    boolean wasAborted() {
        return aborted;
    }

    private int mostSlowWaits() {
        boolean otherRows =
                flight.calls.stream().anyMatch(call -> call.set.exclusive().size() > 1);
        return otherRows ? MAX_SLOW_LOCK_WAITS_WITH_OTHER_ROWS : MAX_SLOW_LOCK_WAITS;
    }
}
