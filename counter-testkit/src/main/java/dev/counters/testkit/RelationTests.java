package dev.counters.testkit;

import static dev.counters.testkit.Answer.changed;
import static dev.counters.testkit.Answer.unchanged;
import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.STARS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.RelationCounter;
import dev.counters.domain.Change;
import dev.counters.domain.Outcome;
import dev.counters.domain.Page;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Adding, removing and toggling pairs, one call at a time. */
interface RelationTests {
    @Test
    default void aLikeCountsOnceHoweverOftenItIsAdded(Rig rig) {
        long member = rig.member();
        long post = rig.post();

        assertThat(rig.likes.add(member, post)).isEqualTo(changed(true, 1));
        assertThat(rig.likes.add(member, post)).isEqualTo(unchanged(true, 1));

        assertThat(rig.store.paired(LIKES.targetSide(), post)).containsExactly(member);
        rig.assertStored(LIKES.targetSide(), post, 1);
    }

    @Test
    default void aLikeIsTakenBackOnceHoweverOftenItIsRemoved(Rig rig) {
        long post = rig.post();
        List<Long> members = rig.likedBy(2, post);

        assertThat(rig.likes.remove(members.get(0), post)).isEqualTo(changed(false, 1));
        assertThat(rig.likes.remove(members.get(0), post)).isEqualTo(unchanged(false, 1));

        assertThat(rig.store.paired(LIKES.targetSide(), post)).containsExactly(members.get(1));
        rig.assertStored(LIKES.targetSide(), post, 1);
    }

    @Test
    default void aToggleAddsWhatIsAbsentAndRemovesWhatIsPresent(Rig rig) {
        long member = rig.member();
        long post = rig.post();

        assertThat(rig.likes.toggle(member, post)).isEqualTo(changed(true, 1));
        rig.assertCount(LIKES.targetSide(), post, 1);
        assertThat(rig.likes.toggle(member, post)).isEqualTo(changed(false, 0));
        rig.assertCount(LIKES.targetSide(), post, 0);
    }

    @Test
    default void aFollowMovesOneCountOfEachMember(Rig rig) {
        long fan = rig.member();
        long star = rig.member();

        assertThat(rig.follows.add(fan, star)).isEqualTo(changed(true, 1));
        rig.assertCount(FOLLOWS.actorSide(), fan, 1);
        rig.assertCount(FOLLOWS.targetSide(), star, 1);
        rig.assertCount(FOLLOWS.targetSide(), fan, 0);
        rig.assertCount(FOLLOWS.actorSide(), star, 0);

        assertThat(rig.follows.remove(fan, star)).isEqualTo(changed(false, 0));
        rig.assertCount(FOLLOWS.actorSide(), fan, 0);
        rig.assertCount(FOLLOWS.targetSide(), star, 0);
    }

    @Test
    default void aRelationWithNoStoredCountIsCountedFromItsOwnPairs(Rig rig) {
        long post = rig.post();
        List<Long> members = rig.likedBy(3, post);
        RelationCounter<Long, Long> bookmarks = rig.counters.relation(BOOKMARKS);

        assertThat(bookmarks.add(members.get(0), post)).isEqualTo(changed(true, 1));
        assertThat(bookmarks.add(members.get(1), post)).isEqualTo(changed(true, 2));
        assertThat(bookmarks.add(members.get(1), post)).isEqualTo(unchanged(true, 2));
        assertThat(bookmarks.remove(members.get(0), post)).isEqualTo(changed(false, 1));

        assertThat(bookmarks.count(post)).isOne();
        assertThat(rig.store.paired(BOOKMARKS.targetSide(), post)).containsExactly(members.get(1));
        rig.assertCount(LIKES.targetSide(), post, 3);
    }

    @Test
    default void uuidsAndAnyTextAreIds(Rig rig) {
        RelationCounter<UUID, String> stars = rig.counters.relation(STARS);
        UUID reader = UUID.fromString("f0e1d2c3-b4a5-4687-9869-5a4b3c2d1e0f");
        List<String> topics = Stream.of("좋아요 👍 ", "it's \"quoted\", {a} \\ ? :b #{c} ${d} %_; --", "가".repeat(245))
                .map(rig::topic)
                .toList();

        for (String topic : topics) {
            assertThat(stars.add(reader, topic)).isEqualTo(changed(true, 1));
            assertThat(stars.actors(topic, Page.first(5)).ids()).containsExactly(reader);
            assertThat(rig.store.paired(STARS.targetSide(), topic)).containsExactly(reader);
        }
        assertThat(stars.among(reader, topics)).containsExactlyInAnyOrderElementsOf(topics);
        assertThat(stars.counts(topics)).containsOnlyKeys(topics).doesNotContainValue(0L);
        assertThat(stars.targets(reader, Page.first(5)).ids()).containsExactlyInAnyOrderElementsOf(topics);

        stars.removeActor(reader);
        topics.forEach(topic -> rig.assertCount(STARS.targetSide(), topic, 0));
    }

    @Test
    default void aSubmittedChangeIsStoredWhenItsFutureCompletes(Rig rig) {
        long post = rig.post();

        Outcome outcome =
                rig.counters.submit(Change.add(LIKES, rig.member(), post)).join();

        assertThat(outcome).isEqualTo(changed(true, 1));
        rig.assertCount(LIKES.targetSide(), post, 1);
    }

    @Test
    default void changesThatOneThreadSubmitsToOneRowKeepTheirOrder(Rig rig) {
        long product = rig.product(0);

        List<CompletableFuture<Outcome>> steps = LongStream.range(0, 20)
                .mapToObj(step -> rig.counters.submit(Change.compareAndSet(STOCK, product, step, step + 1)))
                .toList();

        assertThat(steps.stream().map(step -> step.join().value())).isSorted();
        rig.assertStored(STOCK, product, 20);
    }
}
