package dev.counters.testkit;

import static dev.counters.testkit.Answer.movedTo;
import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.SHELF;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.Relation;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Two instances race on the same rows: no drift, no failed call, no deadlock. */
interface RaceTests {
    @Test
    default void manyMembersLikeOnePostFrom32Threads(Rig rig) {
        long post = rig.post();
        List<Long> members = rig.create(Kind.MEMBER, rig.size(10_000, 200));

        List<Outcome> outcomes = rig.race(
                32, members.size(), call -> rig.instance(call).relation(LIKES).add(members.get(call), post));

        assertThat(outcomes).allMatch(Outcome::changed);
        rig.assertCount(LIKES.targetSide(), post, members.size());
        if (!rig.store.defersCounts()) {
            assertThat(outcomes.stream().map(Outcome::value).sorted().toList())
                    .isEqualTo(LongStream.rangeClosed(1, members.size()).boxed().toList());
        }
    }

    @Test
    default void oneLikeThatArrives32TimesAtOnceCountsOnce(Rig rig) {
        long member = rig.member();
        long post = rig.post();

        for (Relation<Long, Long> relation : List.of(LIKES, BOOKMARKS)) {
            List<Outcome> outcomes = rig.race(
                    32, 32, call -> rig.instance(call).relation(relation).add(member, post));

            assertThat(outcomes)
                    .allMatch(Outcome::active)
                    .filteredOn(Outcome::changed)
                    .hasSize(1);
            assertThat(rig.store.paired(relation.targetSide(), post)).containsExactly(member);
        }
        rig.assertStored(LIKES.targetSide(), post, 1);
    }

    @Test
    default void oneUnlikeThatArrives32TimesAtOnceCountsOnce(Rig rig) {
        long post = rig.post();
        long member = rig.likedBy(5, post).get(0);

        List<Outcome> outcomes =
                rig.race(32, 32, call -> rig.instance(call).relation(LIKES).remove(member, post));

        assertThat(outcomes)
                .noneMatch(Outcome::active)
                .filteredOn(Outcome::changed)
                .hasSize(1);
        rig.assertCount(LIKES.targetSide(), post, 4);
    }

    @Test
    default void oneMemberWhoToggles101TimesAtOnceEndsWithThePairPresent(Rig rig) {
        long member = rig.member();
        long post = rig.post();

        for (Relation<Long, Long> relation : List.of(LIKES, BOOKMARKS)) {
            List<Outcome> outcomes = rig.race(
                    32, 101, call -> rig.instance(call).relation(relation).toggle(member, post));

            assertThat(outcomes)
                    .allMatch(Outcome::changed)
                    .filteredOn(Outcome::active)
                    .hasSize(51);
            assertThat(rig.store.paired(relation.targetSide(), post)).containsExactly(member);
        }
        rig.assertStored(LIKES.targetSide(), post, 1);
    }

    @Test
    default void twoMembersGiveAPostItsFirstTwoLikesAtOnce(Rig rig) {
        List<Long> members = rig.create(Kind.MEMBER, 2);

        for (long post : rig.create(Kind.POST, rig.size(50, 5))) {
            rig.race(2, 2, call -> rig.instance(call).relation(LIKES).add(members.get(call), post));

            rig.assertCount(LIKES.targetSide(), post, 2);
        }
    }

    @Test
    default void twoMembersFollowEachOtherAtOnceOverAndOver(Rig rig) {
        List<Long> both = rig.create(Kind.MEMBER, 2);
        int toggles = rig.size(1_001, 15);

        rig.race(2, 2, call -> {
            RelationCounter<Long, Long> follows = rig.instance(call).relation(FOLLOWS);
            for (int toggle = 0; toggle < toggles; toggle++) {
                assertThat(follows.toggle(both.get(call), both.get(1 - call)).active())
                        .isEqualTo(toggle % 2 == 0);
            }
            return call;
        });

        for (long member : both) {
            rig.assertCount(FOLLOWS.actorSide(), member, 1);
            rig.assertCount(FOLLOWS.targetSide(), member, 1);
        }
    }

    @Test
    default void ordersThatListTheSameProductsInOppositeOrderAllSucceed(Rig rig) {
        raceOppositeOrders(rig, STOCK, rig.product(1_000), rig.product(1_000));
    }

    @Test
    default void soDoOrdersForStockThatIsFoundByASecondaryKey(Rig rig) {
        raceOppositeOrders(rig, SHELF, rig.shelf(1_000), rig.shelf(1_000));
    }

    @Test
    default void of120BuyersOnly4GetAProductWith4Left(Rig rig) {
        long product = rig.product(4);
        ChangeSet purchase = ChangeSet.of(Change.subtract(STOCK, product, 1));

        List<Answer> answers =
                rig.race(32, 120, call -> Answer.to(() -> rig.instance(call).apply(purchase)));

        assertThat(answers.stream().flatMap(answer -> answer.outcomes().stream()))
                .containsExactlyInAnyOrder(movedTo(3), movedTo(2), movedTo(1), movedTo(0));
        assertThat(answers.stream().map(Answer::refusal).filter(Objects::nonNull))
                .hasSize(116)
                .containsOnly(
                        new Refusal(Reason.OUT_OF_BOUNDS, 0, purchase.changes().get(0), 0));
        rig.assertStored(STOCK, product, 0);
    }

    @Test
    default void likesUnlikesTogglesAndMutualFollowsOverFewRowsLeaveNoDrift(Rig rig) {
        raceOverFewRows(rig, rig.size(3_000, 240), 16, rig::instance);
    }

    @Test
    default void soDoTheyWithNoGroupCommit(Rig rig) {
        try (Counters alone = Counters.builder(rig.port)
                .timeout(Rig.PATIENCE)
                .groupCommit(false)
                .build()) {
            raceOverFewRows(rig, rig.size(600, 60), 6, call -> alone);
        }
    }

    private static <K> void raceOppositeOrders(Rig rig, Amount<K> amount, K one, K another) {
        List<ChangeSet> orders = List.of(
                ChangeSet.of(Change.subtract(amount, one, 1), Change.subtract(amount, another, 1)),
                ChangeSet.of(Change.subtract(amount, another, 1), Change.subtract(amount, one, 1)));
        int each = rig.size(200, 10);

        rig.race(
                2,
                2,
                call -> Stream.generate(() -> rig.instance(call).apply(orders.get(call)))
                        .limit(each)
                        .toList());

        rig.assertStored(amount, one, 1_000 - 2L * each);
        rig.assertStored(amount, another, 1_000 - 2L * each);
    }

    private static void raceOverFewRows(Rig rig, int calls, int threads, IntFunction<Counters> instances) {
        Town town = new Town(rig, 8, 3);
        List<ChangeSet> sets = Stream.generate(town::socialSet).limit(calls).toList();

        List<List<Outcome>> outcomes =
                rig.race(threads, calls, call -> instances.apply(call).apply(sets.get(call)));

        town.assertStoreAddsUp(sets, outcomes);
    }
}
