package dev.counters.testkit;

import static dev.counters.testkit.Answer.assertRefused;
import static dev.counters.testkit.Answer.changed;
import static dev.counters.testkit.Answer.movedTo;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.RefusedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Several changes, all or none. */
interface ChangeSetTests {
    @Test
    default void aSetSpansAmountsAndRelationsAndAnswersEachLineInOrder(Rig rig) {
        long member = rig.member();
        long friend = rig.member();
        long post = rig.post();
        long shirt = rig.product(5);

        List<Outcome> outcomes = rig.counters.apply(ChangeSet.of(
                Change.subtract(STOCK, shirt, 2),
                Change.add(POINTS, member, 300),
                Change.add(LIKES, member, post),
                Change.add(FOLLOWS, member, friend),
                Change.subtract(STOCK, shirt, 3)));

        assertThat(outcomes).containsExactly(movedTo(3), movedTo(300), changed(true, 1), changed(true, 1), movedTo(0));
        rig.assertStored(STOCK, shirt, 0);
        rig.assertStored(POINTS, member, 300);
        rig.assertCount(LIKES.targetSide(), post, 1);
        rig.assertCount(FOLLOWS.actorSide(), member, 1);
        rig.assertCount(FOLLOWS.targetSide(), friend, 1);
    }

    @Test
    default void whenTheThirdLineIsSoldOutTheRefusalNamesItAndNoLineIsTaken(Rig rig) {
        long shirt = rig.product(5);
        long hat = rig.product(1);
        long post = rig.post();
        Change soldOut = Change.subtract(STOCK, hat, 2);
        ChangeSet order =
                ChangeSet.of(Change.subtract(STOCK, shirt, 1), Change.add(LIKES, rig.member(), post), soldOut);

        RefusedException refused = assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.counters.apply(order));

        assertThat(refused.change()).isEqualTo(soldOut);
        assertThat(refused.index()).isEqualTo(2);
        assertThat(refused.currentValue()).isOne();
        rig.assertStored(STOCK, shirt, 5);
        rig.assertStored(STOCK, hat, 1);
        rig.assertCount(LIKES.targetSide(), post, 0);
    }

    @Test
    default void aLaterLineDoesNotMakeUpForOneThatIsOutOfBounds(Rig rig) {
        long product = rig.product(0);
        ChangeSet set = ChangeSet.of(Change.subtract(STOCK, product, 5), Change.add(STOCK, product, 6));

        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.counters.apply(set));

        rig.assertStored(STOCK, product, 0);
    }

    @Test
    default void aPairAddedAndRemovedInOneSetLeavesNothing(Rig rig) {
        long member = rig.member();
        long post = rig.post();

        List<Outcome> outcomes =
                rig.counters.apply(ChangeSet.of(Change.add(LIKES, member, post), Change.toggle(LIKES, member, post)));

        assertThat(outcomes).containsExactly(changed(true, 1), changed(false, 0));
        rig.assertCount(LIKES.targetSide(), post, 0);
    }

    @Test
    default void theLargestSetIsWrittenAndItsOutcomesAreKept(Rig rig) {
        long post = rig.post();
        long product = rig.product(0);
        List<Change> changes = new ArrayList<>();
        rig.create(Kind.MEMBER, rig.size(900, 50)).forEach(member -> changes.add(Change.add(LIKES, member, post)));
        int likes = changes.size();
        changes.addAll(Collections.nCopies(ChangeSet.MAX_SIZE - likes, Change.add(STOCK, product, 1L << 50)));
        ChangeSet set = ChangeSet.of(changes).once(rig.unusedKey());

        List<Outcome> outcomes = rig.counters.apply(set);

        assertThat(rig.other.apply(set))
                .isEqualTo(outcomes.stream().map(Outcome::asReplay).toList());
        rig.assertCount(LIKES.targetSide(), post, likes);
        rig.assertStored(STOCK, product, (long) (ChangeSet.MAX_SIZE - likes) << 50);
    }
}
