package dev.counters.jdbc.engine;

import dev.counters.domain.Tally;
import dev.counters.jdbc.engine.Backlogs.Backlog;
import java.util.HashMap;
import java.util.Map;

/**
 * Lets instances share the folds of a busy row.
 *
 * <p>A fold can make the row's writers wait, so ten instances should not fold it ten times as often as one. Each leaves
 * a busy row for one round, and folds it in the next only if no other has done so since.
 */
final class FoldTurns {

    /** Bounds the memory. Rows past it are folded at once. */
    private static final int MAX_WAITING = 1_000;

    /** A fold may take only part of so long a backlog, and then says nothing of the age of the rest. */
    private static final int LONG_BACKLOG = 2_000;

    private record Key(String tenant, Tally<?> side, String rowKey) {}

    private Map<Key, Long> seenBefore = Map.of();
    private Map<Key, Long> seenNow = new HashMap<>();
    private boolean mayWait;
    private boolean leftAny;

    /** Rows may wait only if there will be a next round, and if the last one got to see them all. */
    void startRound(boolean rowsMayWait) {
        mayWait = rowsMayWait;
        seenBefore = seenNow;
        seenNow = new HashMap<>();
        leftAny = false;
    }

    /** Whether to fold a row in this round. */
    boolean isDue(String tenant, Tally<?> side, Backlog backlog) {
        if (!mayWait || backlog.deltas() == 1 || backlog.deltas() >= LONG_BACKLOG || seenNow.size() == MAX_WAITING) {
            return true;
        }
        Key key = new Key(tenant, side, backlog.rowKey());
        Long before = seenBefore.get(key);
        seenNow.put(key, backlog.lowestId());
        // Only a fold can raise the lowest id.
        boolean due = before != null && backlog.lowestId() <= before;
        leftAny |= !due;
        return due;
    }

    /** Whether this round has left a row for the next. */
    boolean leftAny() {
        return leftAny;
    }
}
