package dev.counters.testkit;

import static dev.counters.testkit.Answer.changed;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.STARS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Drift;
import dev.counters.domain.Side;
import dev.counters.port.Cell;
import dev.counters.port.Deadline;
import dev.counters.port.Recount;
import dev.counters.port.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Audit, repair and removal. A test that makes drift repairs it, because an audit sees the whole store. */
interface UpkeepTests {
    @Test
    default void aCountThatHadDriftedStopsAtZeroUntilItIsRepaired(Rig rig) {
        long post = rig.post();
        long member = rig.likedBy(3, post).get(0);
        rig.store.overwrite(LIKES.targetSide(), post, 0);

        List<Result> results = BatchTests.write(rig, ChangeSet.of(Change.remove(LIKES, member, post)));

        assertThat(results)
                .containsExactly(
                        new Result.Accepted(List.of(changed(false, 0)), List.of(new Cell(LIKES.targetSide(), post))));
        assertThat(rig.likes.count(post)).isZero();
        Drift drift = new Drift(LIKES.targetSide(), post, 0, 2);
        assertThat(rig.likes.audit().sample()).containsExactly(drift);
        rig.assertStored(LIKES.targetSide(), post, 0);
        assertThat(rig.likes.repair().sample()).containsExactly(drift);
        rig.assertCount(LIKES.targetSide(), post, 2);
        assertThat(rig.likes.audit().sample()).isEmpty();
    }

    @Test
    default void repairCoversBothSidesOfAFollow(Rig rig) {
        long fan = rig.member();
        long star = rig.member();
        rig.follows.add(fan, star);
        rig.store.overwrite(FOLLOWS.actorSide(), fan, 9);
        rig.store.overwrite(FOLLOWS.targetSide(), star, -1);
        rig.store.overwrite(FOLLOWS.targetSide(), fan, 4);

        assertThat(rig.follows.repair().sample())
                .containsExactlyInAnyOrder(
                        new Drift(FOLLOWS.actorSide(), fan, 9, 1),
                        new Drift(FOLLOWS.targetSide(), star, -1, 1),
                        new Drift(FOLLOWS.targetSide(), fan, 4, 0));

        rig.assertCount(FOLLOWS.actorSide(), fan, 1);
        rig.assertCount(FOLLOWS.targetSide(), star, 1);
        rig.assertCount(FOLLOWS.targetSide(), fan, 0);
    }

    @Test
    default void aRecountInSmallChunksMeetsEveryCountOnce(Rig rig) {
        List<String> topics = Stream.of("b", "A", "가", "_", "Z").map(rig::topic).toList();
        topics.forEach(topic -> rig.store.overwrite(STARS.targetSide(), topic, 3));

        for (boolean fix : List.of(false, true)) {
            List<Object> wrong = new ArrayList<>();
            String after = null;
            do {
                Recount<String> chunk =
                        rig.port.recount(STARS.targetSide(), after, 2, fix, Deadline.after(Rig.PATIENCE));
                chunk.drift().forEach(drift -> wrong.add(drift.id()));
                after = chunk.last();
            } while (after != null);
            assertThat(wrong).containsExactlyInAnyOrderElementsOf(topics);
        }

        topics.forEach(topic -> rig.assertCount(STARS.targetSide(), topic, 0));
    }

    @Test
    default void repairBesideTogglingThreadsLeavesNoDrift(Rig rig) {
        List<Long> members = rig.create(Kind.MEMBER, 32);
        List<Long> posts = rig.create(Kind.POST, 3);
        posts.forEach(post -> rig.store.overwrite(LIKES.targetSide(), post, 1_000));
        int calls = rig.size(2_000, 160);

        // The only repair is in the thick of the race, since a later one would hide a count that it got wrong.
        rig.race(
                32,
                calls,
                call -> call == calls / 3
                        ? rig.likes.repair()
                        : rig.instance(call).relation(LIKES).toggle(members.get(call % 32), posts.get(call % 3)));

        rig.assertNoDrift(LIKES.targetSide(), posts);
    }

    @Test
    default void repairsThatRunAtOnceCorrectACountOnlyOnce(Rig rig) {
        String topic = rig.topic("repaired");
        rig.counters.relation(STARS).add(new UUID(3, 3), topic);

        for (int round = 0; round < 5; round++) {
            rig.store.overwrite(STARS.targetSide(), topic, 0);
            rig.race(4, 4, call -> rig.instance(call).relation(STARS).repair());

            rig.assertCount(STARS.targetSide(), topic, 1);
        }
    }

    @Test
    default void whenOneOfTwoMutualFollowersLeavesBothCountsOfTheOtherDrop(Rig rig) {
        long leaver = rig.member();
        long stayer = rig.member();
        long third = rig.member();
        rig.counters.apply(ChangeSet.of(
                Change.add(FOLLOWS, leaver, stayer),
                Change.add(FOLLOWS, stayer, leaver),
                Change.add(FOLLOWS, third, stayer),
                Change.add(FOLLOWS, stayer, third)));

        rig.follows.removeActor(leaver);
        rig.follows.removeTarget(leaver);

        for (Side<Long, Long> side : List.of(FOLLOWS.actorSide(), FOLLOWS.targetSide())) {
            assertThat(rig.store.paired(side, stayer)).containsExactly(third);
            rig.assertStored(side, stayer, 1);
            rig.assertCount(side, leaver, 0);
        }
    }

    @Test
    default void removalTakesEveryPairOfOneIdAndCanBeRepeated(Rig rig) {
        long post = rig.post();
        long kept = rig.post();
        long member = rig.likedBy(rig.size(1_000, 20), post).get(0);
        rig.likedBy(5, post);
        rig.likes.add(member, kept);

        rig.race(2, 2, call -> {
            rig.instance(call).relation(LIKES).removeTarget(post);
            return call;
        });
        rig.likes.removeTarget(post);
        rig.likes.removeActor(rig.unusedId());

        rig.assertCount(LIKES.targetSide(), post, 0);
        rig.assertCount(LIKES.targetSide(), kept, 1);
    }
}
