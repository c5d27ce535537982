package dev.counters.jdbc.engine;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.RelationChange;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Notices a flood of new pairs, as from a post that has gone viral or from an import. A batch in a flood presumes that
 * its pairs are new too, and leaves the proof to its inserts. If they fail, it is written again the ordinary way.
 */
final class Flood {

    /** So many batches' worth of new pairs make a flood. However often repeats come, that wastes about one in 80. */
    static final int BATCHES = 30;

    private final AtomicLong newPairs = new AtomicLong();

    /** How many changes the sets have if each adds a pair whose insert would prove it new, and else 0. */
    static int additions(List<ChangeSet> sets, Plans plans) {
        int additions = 0;
        for (ChangeSet set : sets) {
            for (Change change : set.changes()) {
                if (!(change instanceof RelationChange pair)
                        || pair.kind() != RelationChange.Kind.ADD
                        || !plans.of(pair.relation()).insertsInTurn()) {
                    return 0;
                }
                additions++;
            }
        }
        return additions;
    }

    /** Whether a batch of so many additions may presume. */
    boolean covers(int additions) {
        return additions > 0 && newPairs.get() >= (long) BATCHES * additions;
    }

    void goesOn(int additions) {
        newPairs.addAndGet(additions);
    }

    void ends() {
        newPairs.set(0);
    }
}
