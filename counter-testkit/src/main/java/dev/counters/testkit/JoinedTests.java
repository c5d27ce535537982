package dev.counters.testkit;

import static dev.counters.testkit.Answer.assertRefused;
import static dev.counters.testkit.Answer.changed;
import static dev.counters.testkit.Answer.movedTo;
import static dev.counters.testkit.Answer.unchanged;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.RelationCounter;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Page;
import dev.counters.domain.Refusal.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Calls inside one transaction of the caller's. */
interface JoinedTests {
    @Test
    default void aJoinedLikeIsSeenByItsCallerAtOnceAndByOthersAfterTheCommit(Rig rig) {
        long member = rig.member();
        long post = rig.post();

        try (CallerTransaction transaction = rig.begin()) {
            RelationCounter<Long, Long> likes =
                    rig.counters.within(transaction.port()).relation(LIKES);
            assertThat(likes.count(post)).isZero();
            assertThat(likes.add(member, post)).isEqualTo(changed(true, 1));

            assertThat(likes.count(post)).isOne();
            assertThat(likes.has(member, post)).isTrue();
            assertThat(likes.actors(post, Page.first(5)).ids()).containsExactly(member);
            rig.assertCount(LIKES.targetSide(), post, 0);
            assertThat(rig.other.relation(LIKES).count(post)).isZero();
            transaction.commit();
        }

        rig.assertCount(LIKES.targetSide(), post, 1);
        assertThat(rig.likes.count(post)).isOne();
    }

    @Test
    default void aRollbackLeavesNoPairNoCountAndNoOnceKey(Rig rig) {
        long member = rig.member();
        long post = rig.post();
        ChangeSet set = ChangeSet.of(Change.add(LIKES, member, post), Change.add(POINTS, member, 5))
                .once(rig.unusedKey());

        try (CallerTransaction transaction = rig.begin()) {
            rig.counters.within(transaction.port()).apply(set);
            assertThat(rig.counters.within(transaction.port()).apply(set)).allMatch(Outcome::replayed);
        }

        rig.assertCount(LIKES.targetSide(), post, 0);
        rig.assertStored(POINTS, member, 0);
        assertThat(rig.likes.count(post)).isZero();
        assertThat(rig.counters.apply(set)).containsExactly(changed(true, 1), movedTo(5));
    }

    @Test
    default void aJoinedCallSeesTheCallersPendingInsert(Rig rig) {
        long member = rig.member();
        long post = rig.unusedId();

        try (CallerTransaction transaction = rig.begin()) {
            transaction.createPost(post);
            assertThat(rig.counters.within(transaction.port()).relation(LIKES).add(member, post))
                    .isEqualTo(changed(true, 1));
            transaction.commit();
        }

        rig.assertCount(LIKES.targetSide(), post, 1);
    }

    @Test
    default void refusalsAndRepeatsChangeNothingAndLeaveTheTransactionUsable(Rig rig) {
        long post = rig.post();
        long member = rig.likedBy(1, post).get(0);
        long product = rig.product(1);
        long ownPost = rig.unusedId();
        long nobody = rig.unusedId();
        String key = rig.unusedKey();
        rig.counters.apply(ChangeSet.of(Change.add(POINTS, member, 5)).once(key));
        ChangeSet order = ChangeSet.of(Change.remove(LIKES, member, post), Change.subtract(STOCK, product, 2));

        try (CallerTransaction transaction = rig.begin()) {
            var joined = rig.counters.within(transaction.port());
            transaction.createPost(ownPost);
            joined.amount(POINTS).add(member, 1);
            assertRefused(Reason.OUT_OF_BOUNDS, () -> joined.apply(order));
            assertRefused(Reason.OUT_OF_BOUNDS, () -> joined.amount(STOCK).add(product, Long.MAX_VALUE));
            assertRefused(Reason.ACTOR_MISSING, () -> joined.relation(LIKES).add(nobody, post));
            assertRefused(Reason.KEY_REUSED, () -> joined.apply(order.once(key)));
            assertThat(joined.relation(LIKES).add(member, post)).isEqualTo(unchanged(true, 1));
            joined.relation(LIKES).add(member, ownPost);
            transaction.commit();
        }

        rig.assertStored(POINTS, member, 6);
        rig.assertStored(STOCK, product, 1);
        rig.assertCount(LIKES.targetSide(), post, 1);
        rig.assertCount(LIKES.targetSide(), ownPost, 1);
    }

    @Test
    default void aJoinedRemovalCommitsOrRollsBackWithItsCaller(Rig rig) {
        long leaver = rig.member();
        long star = rig.member();
        rig.follows.add(leaver, star);

        for (boolean commit : List.of(false, true)) {
            try (CallerTransaction transaction = rig.begin()) {
                rig.counters.within(transaction.port()).relation(FOLLOWS).removeActor(leaver);
                if (commit) {
                    transaction.commit();
                }
            }

            rig.assertCount(FOLLOWS.targetSide(), star, commit ? 0 : 1);
            rig.assertCount(FOLLOWS.actorSide(), leaver, commit ? 0 : 1);
        }
    }

    @Test
    default void randomJoinedSetsDoWhatThePureRulesSay(Rig rig) {
        Town town = new Town(rig, 4, 2);
        Model model = Model.of(town);

        try (CallerTransaction transaction = rig.begin()) {
            for (int round = 0; round < rig.size(200, 30); round++) {
                ChangeSet set = town.anySet();
                Model.Step step = model.apply(set);
                assertThat(Answer.to(
                                () -> rig.counters.within(transaction.port()).apply(set)))
                        .as("seed %d, round %d: %s", Town.SEED, round, set)
                        .isEqualTo(step.answer());
                model = step.next();
            }
            transaction.commit();
        }

        assertThat(town.storedPairs()).containsExactlyInAnyOrderElementsOf(model.pairs());
        assertThat(town.storedValues()).isEqualTo(model.storedValues());
    }
}
