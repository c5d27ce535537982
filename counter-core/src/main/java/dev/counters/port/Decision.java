package dev.counters.port;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The results of some change sets, and the net differences that a port must write to make them true.
 *
 * @param results one for each set, in their order
 * @param added the pairs that were absent and are now present, each with the change that added it
 * @param removed the pairs that were present and are now absent
 * @param deltas how far each count or value moves; never 0
 * @param receipts what to keep under each new once key
 */
public record Decision(
        List<Result> results,
        Map<Pair, Origin> added,
        Set<Pair> removed,
        Map<Cell, Long> deltas,
        Map<String, Receipt> receipts) {

    /**
     * The place of a change in a batch.
     *
     * @param set the index of its set
     * @param change its index in that set
     */
    public record Origin(int set, int change) {}

    /** Whether there is nothing to write. */
    public boolean isEmpty() {
        return added.isEmpty() && removed.isEmpty() && deltas.isEmpty() && receipts.isEmpty();
    }
}
