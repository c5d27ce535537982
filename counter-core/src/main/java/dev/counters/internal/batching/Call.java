package dev.counters.internal.batching;

import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import dev.counters.port.RowId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One change set on its way through a {@link CallQueue}. Whoever takes it out of the queue answers it, once. */
abstract class Call {

    final PreparedSet set;
    final Deadline deadline;
    final int changes;

    /** The thread that made the call. Its calls keep their order wherever they share a row. */
    final long submitter;

    // The rest is guarded by the queue.

    /** The flight that has claimed this call, or null while it is queued. */
    @Nullable
    Flight flight;

    /** The most calls that may be in its batch. It shrinks when a batch fails and nobody knows whose fault that is. */
    int company = Integer.MAX_VALUE;

    int retries;
    int conflicts;

    /** What last kept it from being written, for the error at its deadline. */
    @Nullable
    RuntimeException obstacle;

    Call(PreparedSet set, Deadline deadline, long submitter) {
        this.set = set;
        this.deadline = deadline;
        this.changes = set.set().changes().size();
        this.submitter = submitter;
    }

    /** Hands the answer over without running any of the caller's code. */
    abstract void answer(Answer answer, @Nullable Regroup regroup);

    boolean writesAnyOf(Set<RowId> rows) {
        return overlap(set.exclusive(), rows);
    }

    boolean needsAnyOf(Set<RowId> rows) {
        return overlap(set.exclusive(), rows) || overlap(set.shared(), rows);
    }

    private static boolean overlap(List<RowId> own, Set<RowId> rows) {
        if (rows.isEmpty()) {
            return false;
        }
        for (RowId row : own) {
            if (rows.contains(row)) {
                return true;
            }
        }
        return false;
    }
}
