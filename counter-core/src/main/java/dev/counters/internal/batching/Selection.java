package dev.counters.internal.batching;

import dev.counters.domain.ChangeSet;
import dev.counters.port.RowId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Picks the calls of one batch, in one pass over the queue in order of arrival. It changes nothing. */
final class Selection {

    /** The most changes in a batch. A set is never split, and none is larger. */
    static final int MAX_CHANGES = ChangeSet.MAX_SIZE;

    private record Turn(long submitter, RowId row) {}

    private final List<Call> taken = new ArrayList<>();

    /** The rows of earlier calls that were left behind, which later calls of the same thread must not get to first. */
    private final Set<Turn> turns = new HashSet<>();

    private int changes;

    private Selection() {}

    /** Up to {@code limit} calls whose rows no other batch is writing and no other transaction holds. */
    static List<Call> shared(Iterable<Call> calls, Set<RowId> busy, Set<RowId> held, int limit) {
        Selection batch = new Selection();
        // A call that waits for a busy row keeps its other rows too, or a stream of later calls could starve it.
        Set<RowId> reserved = new HashSet<>();
        int room = limit;
        for (Call call : calls) {
            if (call.flight != null) {
                if (call.flight.isSlow()) {
                    batch.leave(call);
                }
            } else if (call.needsAnyOf(held) || batch.mustWait(call)) {
                batch.leave(call);
            } else if (call.writesAnyOf(busy) || call.writesAnyOf(reserved)) {
                reserved.addAll(call.set.exclusive());
            } else {
                room = Math.min(room, call.company);
                if (batch.taken.size() >= room || !batch.fits(call)) {
                    break;
                }
                batch.take(call);
            }
        }
        return batch.taken;
    }

    /** Calls that need held rows. Each held row gets one even in a full batch, so that its release is noticed. */
    static List<Call> slow(Collection<Call> calls, Set<RowId> held) {
        Selection batch = new Selection();
        Set<RowId> untried = new HashSet<>(held);
        for (Call call : calls) {
            boolean wanted = call.flight == null && call.needsAnyOf(batch.fits(call) ? held : untried);
            if (wanted && !batch.mustWait(call)) {
                batch.take(call);
                call.set.exclusive().forEach(untried::remove);
                call.set.shared().forEach(untried::remove);
            } else {
                batch.leave(call);
            }
        }
        return batch.taken;
    }

    /** The first half of some calls, if the others write none of its rows and so can be written beside it; else all. */
    static List<Call> firstHalf(List<Call> calls) {
        List<Call> half = calls.subList(0, calls.size() / 2);
        Set<RowId> rows = new HashSet<>();
        half.forEach(call -> rows.addAll(call.set.exclusive()));
        boolean apart = calls.subList(half.size(), calls.size()).stream().noneMatch(call -> call.writesAnyOf(rows));
        return apart ? List.copyOf(half) : calls;
    }

    private boolean fits(Call call) {
        return changes + call.changes <= MAX_CHANGES;
    }

    private void take(Call call) {
        taken.add(call);
        changes += call.changes;
    }

    private void leave(Call call) {
        for (RowId row : call.set.exclusive()) {
            turns.add(new Turn(call.submitter, row));
        }
    }

    private boolean mustWait(Call call) {
        if (turns.isEmpty()) {
            return false;
        }
        for (RowId row : call.set.exclusive()) {
            if (turns.contains(new Turn(call.submitter, row))) {
                return true;
            }
        }
        return false;
    }
}
