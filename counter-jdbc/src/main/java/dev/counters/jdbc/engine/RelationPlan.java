package dev.counters.jdbc.engine;

import dev.counters.domain.Relation;
import dev.counters.domain.RelationChange;
import dev.counters.domain.Role;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.schema.RelationLayout;
import java.util.function.Function;

/**
 * How a relation's changes are locked and written.
 *
 * @param link where its pairs lie
 * @param actor the actors' side
 * @param target the targets' side
 * @param insertChecksActor whether a write that waits for no lock may leave the actor to its foreign key, which then
 *     checks and locks all that a read would
 */
record RelationPlan(LinkTable link, TallyPlan actor, TallyPlan target, boolean insertChecksActor) {

    /** With {@code keysHold}, the foreign keys of this layout are known to be those of every tenant. */
    static RelationPlan of(Relation<?, ?> relation, RelationLayout layout, Dialect dialect, boolean keysHold) {
        LinkTable link = new LinkTable(
                layout.link(), layout.actor().column(), layout.target().column());
        Function<Role, TallyPlan> side = role -> {
            RelationLayout.End end = layout.end(role);
            boolean deferred = layout.deferred() && end.count() != null;
            Lock lock = parentLock(layout, role, dialect);
            return new TallyPlan(
                    relation.side(role), end.parent(), end.count(), lock, link, layout.strategy(), deferred);
        };
        TallyPlan actor = side.apply(Role.ACTOR);
        boolean insertChecksActor =
                keysHold && dialect.writesWithoutWaiting() && layout.actor().referenced() && actor.onlyNeedsToExist();
        return new RelationPlan(link, actor, side.apply(Role.TARGET), insertChecksActor);
    }

    /**
     * Whether an insert or delete of the pair tells if it was present, with no read before. No other writer of ours may
     * be at the same row, and a lenient server must have no id to cut down to fit.
     */
    boolean isProvedByItsWrite(RelationChange change) {
        return serialised()
                && link.layout().state() == null
                && link.actor().isInRange(change.actor())
                && link.target().isInRange(change.target());
    }

    /** Whether the writers of one pair queue on a parent row, and do not meet on the unique key. */
    boolean serialised() {
        return actor.parentLock() == Lock.EXCLUSIVE || target.parentLock() == Lock.EXCLUSIVE;
    }

    /** Whether actors and targets are rows of one table. */
    boolean sharesTable() {
        return actor.parent() != null
                && target.parent() != null
                && actor.parent().table().equals(target.parent().table());
    }

    private static Lock parentLock(RelationLayout layout, Role role, Dialect dialect) {
        RelationLayout.End end = layout.end(role);
        RelationLayout.End other = layout.end(role.other());
        if (end.parent() == null) {
            return Lock.NONE;
        }
        // Writers who meet on a unique key deadlock on InnoDB, so a pair with no counted parent queues on its actor.
        boolean exclusive;
        if (layout.deferred()) {
            // One statement locks a table's rows in one mode, and the hot target must stay shared.
            exclusive = role == Role.ACTOR
                    && (other.parent() == null
                            || !other.parent().table().equals(end.parent().table()));
        } else {
            boolean otherServes = other.parent() != null && (other.count() != null || role == Role.TARGET);
            exclusive = end.count() != null || !otherServes || !dialect.sharesLocks();
        }
        return exclusive ? Lock.EXCLUSIVE : Lock.SHARED;
    }
}
