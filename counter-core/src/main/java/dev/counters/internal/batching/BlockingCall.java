package dev.counters.internal.batching;

import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A call whose thread waits for the answer, and keeps its own deadline. */
final class BlockingCall extends Call {

    private static final long POLL_NANOS = 2_000_000;

    /** Leaving a batch that has claimed the call undoes that batch, so it takes far longer to come to that. */
    private static final int POLLS_BEFORE_LEAVING_A_BATCH = 50;

    private final Thread thread = Thread.currentThread();
    private volatile @Nullable Answer answer;

    /** Published by the write of {@link #answer}. */
    private @Nullable Regroup regroup;

    private @Nullable Flight stalledFlight;
    private int stalledPolls;

    BlockingCall(PreparedSet set, Deadline deadline) {
        super(set, deadline, Thread.currentThread().getId());
    }

    @Override
    void answer(Answer given, @Nullable Regroup group) {
        if (group != null) {
            group.expect();
            regroup = group;
        }
        answer = given;
        if (thread != Thread.currentThread()) {
            LockSupport.unpark(thread);
        }
    }

    /**
     * Waits for the answer. An interrupt withdraws the call if it still can be, and stays set.
     *
     * @param holdsConnection whether this thread holds a pooled connection, which the batch may be waiting for
     * @return null if the call was withdrawn so that this thread can write it on that connection
     */
    @Nullable
    Answer await(Lane lane, boolean holdsConnection) {
        boolean interrupted = false;
        try {
            while (answer == null) {
                interrupted |= Thread.interrupted();
                long nanos = deadline.remaining().toNanos();
                if (interrupted && lane.queue().withdraw(this)) {
                    return Answer.failed(Failures.interrupted(), retries);
                } else if (nanos == 0) {
                    lane.expire(this);
                } else if (holdsConnection && leavesStalledFlight(lane.queue())) {
                    return null;
                }
                if (answer == null) {
                    LockSupport.parkNanos(this, interrupted || holdsConnection || nanos == 0 ? POLL_NANOS : nanos);
                }
            }
            if (regroup != null) {
                regroup.arrive();
            }
            return answer;
        } finally {
            if (interrupted) {
                thread.interrupt();
            }
        }
    }

    private boolean leavesStalledFlight(CallQueue queue) {
        Flight unconnected = queue.unconnected();
        stalledPolls = unconnected != null && unconnected == stalledFlight ? stalledPolls + 1 : 0;
        stalledFlight = unconnected;
        return stalledPolls > 0 && queue.withdrawToWriteAlone(this, stalledPolls >= POLLS_BEFORE_LEAVING_A_BATCH);
    }
}
