package dev.counters.testkit;

import static dev.counters.testkit.Answer.assertRefused;
import static dev.counters.testkit.Answer.changed;
import static dev.counters.testkit.Answer.movedTo;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal.Reason;
import dev.counters.port.CounterPort;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sets that are applied at most once for their key. */
interface OnceTests {
    @Test
    default void aChargeSentAgainDuringAndAfterTheFirstIsMadeOnce(Rig rig) {
        long member = rig.member();
        ChangeSet charge = ChangeSet.of(Change.add(POINTS, member, 1_000)).once(rig.unusedKey());

        List<Outcome> during =
                rig.race(16, 16, call -> rig.instance(call).apply(charge).get(0));

        assertThat(during)
                .containsOnlyOnce(movedTo(1_000))
                .containsOnly(movedTo(1_000), movedTo(1_000).asReplay());
        assertThat(rig.counters.apply(charge)).containsExactly(movedTo(1_000).asReplay());
        rig.assertStored(POINTS, member, 1_000);
    }

    @Test
    default void aRepeatAfterARestartReturnsTheFirstOutcomesThoughTheValuesHaveMoved(Rig rig) {
        long member = rig.member();
        long post = rig.post();
        long product = rig.product(3);
        ChangeSet order = ChangeSet.of(Change.subtract(STOCK, product, 2), Change.toggle(LIKES, member, post))
                .once(rig.unusedKey());
        rig.counters.apply(order);
        rig.stock.subtract(product, 1);

        try (CounterPort port = rig.store.openPort();
                Counters restarted =
                        Counters.builder(port).timeout(Rig.PATIENCE).build()) {
            assertThat(restarted.apply(order))
                    .containsExactly(movedTo(1).asReplay(), changed(true, 1).asReplay());
        }

        rig.assertStored(STOCK, product, 0);
        rig.assertCount(LIKES.targetSide(), post, 1);
    }

    @Test
    default void aKeyUsedForOtherChangesIsRefused(Rig rig) {
        long member = rig.member();
        String key = rig.unusedKey();
        rig.counters.apply(ChangeSet.of(Change.add(POINTS, member, 10)).once(key));

        ChangeSet different = ChangeSet.of(Change.add(POINTS, member, 11)).once(key);
        assertRefused(Reason.KEY_REUSED, () -> rig.other.apply(different));

        rig.assertStored(POINTS, member, 10);
    }

    @Test
    default void ofSetsThatRaceForOneKeyWithNoRowInCommonOneIsApplied(Rig rig) {
        List<Long> members = rig.create(Kind.MEMBER, 8);
        String key = rig.unusedKey();

        List<Answer> answers = rig.race(8, 8, call -> {
            ChangeSet charge = ChangeSet.of(Change.add(POINTS, members.get(call), 5));
            return Answer.to(() -> rig.instance(call).apply(charge.once(key)));
        });

        assertThat(answers).filteredOn(Answer::accepted).hasSize(1);
        for (int call = 0; call < 8; call++) {
            rig.assertStored(POINTS, members.get(call), answers.get(call).accepted() ? 5 : 0);
        }
    }

    @Test
    default void aRefusedSetDoesNotUseUpItsKey(Rig rig) {
        long product = rig.product(0);
        ChangeSet order = ChangeSet.of(Change.subtract(STOCK, product, 1)).once(rig.unusedKey());
        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.counters.apply(order));
        rig.stock.add(product, 3);

        assertThat(rig.counters.apply(order)).containsExactly(movedTo(2));

        rig.assertStored(STOCK, product, 2);
    }

    @Test
    default void keysThatDifferInCaseAccentOrTrailingSpaceAreDifferentKeys(Rig rig) {
        long member = rig.member();
        ChangeSet charge = ChangeSet.of(Change.add(POINTS, member, 1));
        String prefix = rig.unusedKey();
        String longest = "👍".repeat(ChangeSet.MAX_KEY_LENGTH - prefix.length() - 1);
        List<String> endings = List.of("e", "E", "é", "e ", longest + "👍", longest + "👎");

        endings.forEach(ending -> rig.counters.apply(charge.once(prefix + ending)));
        endings.forEach(ending -> rig.other.apply(charge.once(prefix + ending)));

        rig.assertStored(POINTS, member, endings.size());
    }
}
