package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.domain.Role;
import dev.counters.domain.Side;
import dev.counters.domain.Tally;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.schema.Place;
import dev.counters.jdbc.mapping.Strategy;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of one side of a relation, or of an amount, are locked and found.
 *
 * @param tally the side or amount
 * @param parent the rows that its ids refer to, or null if they have no table here
 * @param count the rows that hold its numbers, which may be the parent's; null if pairs are counted when read
 * @param parentLock how a change locks the parent
 * @param link where its pairs lie, or null for an amount
 * @param strategy how its counted rows are claimed
 * @param deferred whether changes write deltas and leave the counted rows alone
 */
record TallyPlan(
        Tally<?> tally,
        @Nullable Place parent,
        @Nullable Place count,
        Lock parentLock,
        @Nullable LinkTable link,
        Strategy strategy,
        boolean deferred) {

    IdType idType() {
        return IdType.of(tally.idType());
    }

    /** Whether the numbers are in a table of their own, whose rows are created on demand. */
    boolean countsApart() {
        return count != null && count != parent;
    }

    /** Whether all that a change needs of the parent is that it is there, and stays there. */
    boolean onlyNeedsToExist() {
        return parent != null
                && parentLock == Lock.SHARED
                && count == null
                && parent.eligible() == null
                && parent.table().scope().isEmpty()
                && idType() != IdType.STRING;
    }

    /** This plan for work that writes the column itself: folding and repair. */
    TallyPlan undeferred() {
        return new TallyPlan(tally, parent, count, Lock.EXCLUSIVE, link, strategy, false);
    }

    Place requireCount() {
        return Objects.requireNonNull(count);
    }

    Column valueColumn() {
        return Objects.requireNonNull(requireCount().value());
    }

    LinkTable requireLink() {
        return Objects.requireNonNull(link);
    }

    Role role() {
        return ((Side<?, ?>) tally).role();
    }

    /** The link table's column for this side. */
    Column linkColumn() {
        return requireLink().column(role());
    }

    /** The rows that say which ids there are, and how they are spelled. */
    Place home() {
        return parent != null ? parent : requireCount();
    }
}
