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

    /** So many batches' worth of new pairs make a flood, so at most about one batch in so many is written twice. */
    static final int BATCHES = 30;

    private final AtomicLong newPairs = new AtomicLong();

    /** One batch's part in the flood. A batch that does more than add pairs has none, and does not end it either. */
    final class Part {
        private final int additions;
        private boolean leftToInserts;

        private Part(int additions) {
            this.additions = additions;
        }

        boolean mayPresume() {
            return additions > 0 && newPairs.get() >= (long) BATCHES * additions;
        }

        /** Notes whether the batch was decided to insert all of its pairs. */
        void decided(boolean allNew) {
            if (additions > 0) {
                newPairs.updateAndGet(before -> allNew ? before + additions : 0);
            }
        }

        void leaveToInserts() {
            leftToInserts = true;
        }

        /** After a failed pass, ends the flood if its presumption may be to blame, and returns whether it may. */
        boolean takesBlame() {
            if (!leftToInserts) {
                return false;
            }
            leftToInserts = false;
            newPairs.set(0);
            return true;
        }
    }

    Part partOf(Session session, List<ChangeSet> sets) {
        return new Part(
                sets.size() == 1 || session.joined()
                        ? 0
                        : additions(sets, session.store().plans()));
    }

    /** How many changes the sets have if each adds a pair whose insert would prove it new, and else 0. */
    private static int additions(List<ChangeSet> sets, Plans plans) {
        int additions = 0;
        for (ChangeSet set : sets) {
            for (Change change : set.changes()) {
                if (!(change instanceof RelationChange pair)
                        || pair.kind() != RelationChange.Kind.ADD
                        || !plans.of(pair.relation()).isProvedByItsWrite(pair)) {
                    return 0;
                }
                additions++;
            }
        }
        return additions;
    }
}
