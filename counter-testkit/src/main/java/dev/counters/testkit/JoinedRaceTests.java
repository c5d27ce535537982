package dev.counters.testkit;

import static dev.counters.testkit.Answer.assertRefused;
import static dev.counters.testkit.Answer.movedTo;
import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.counters.CounterOperations;
import dev.counters.Counters;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.ConflictException;
import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.Relation;
import dev.counters.domain.UnavailableException;
import dev.counters.port.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Callers' transactions beside other writers. A joined call may lose with a conflict, but never gives a wrong count. */
interface JoinedRaceTests {
    @Test
    default void joinedAndSelfCommittingCallsOverFewRowsLeaveNoDrift(Rig rig) {
        Town town = new Town(rig, 8, 3);
        List<ChangeSet> sets =
                Stream.generate(town::socialSet).limit(rig.size(600, 60)).toList();

        List<List<Outcome>> outcomes = rig.race(
                4, sets.size(), call -> call % 4 == 0 ? rig.other.apply(sets.get(call)) : commit(rig, sets.get(call)));

        town.assertStoreAddsUp(sets, outcomes);
    }

    @Test
    default void aJoinedChargeSentFourTimesAtOnceIsMadeOnce(Rig rig) {
        long member = rig.member();
        ChangeSet charge = ChangeSet.of(Change.add(POINTS, member, 1_000)).once(rig.unusedKey());

        List<Outcome> outcomes = rig.race(4, 4, call -> commit(rig, charge).get(0));

        assertThat(outcomes)
                .containsOnlyOnce(movedTo(1_000))
                .containsOnly(movedTo(1_000), movedTo(1_000).asReplay());
        rig.assertStored(POINTS, member, 1_000);
    }

    @Test
    default void aTransactionWithAnOldSnapshotDoesNotCountAPairTwice(Rig rig) {
        long member = rig.member();
        long post = rig.post();

        for (Relation<Long, Long> relation : List.of(LIKES, BOOKMARKS)) {
            ChangeSet add = ChangeSet.of(Change.add(relation, member, post));
            assertThat(overtaken(rig, add, add)).noneMatch(Outcome::changed);
            assertThat(rig.store.paired(relation.targetSide(), post)).containsExactly(member);
            rig.assertNoDrift(LIKES.targetSide(), List.of(post));

            ChangeSet remove = ChangeSet.of(Change.remove(relation, member, post));
            assertThat(overtaken(rig, remove, remove)).noneMatch(Outcome::changed);
            rig.assertCount(LIKES.targetSide(), post, 0);
        }
    }

    @Test
    default void aTransactionWithAnOldSnapshotDecidesOnWhatIsStoredNow(Rig rig) {
        long member = rig.member();
        long post = rig.post();
        long product = rig.product(1);
        ChangeSet toggle = ChangeSet.of(Change.toggle(LIKES, member, post));
        ChangeSet add = ChangeSet.of(Change.add(LIKES, member, post));
        ChangeSet remove = ChangeSet.of(Change.remove(LIKES, member, post));
        ChangeSet sale = ChangeSet.of(Change.subtract(STOCK, product, 1));
        ChangeSet charge = ChangeSet.of(Change.add(POINTS, member, 5)).once(rig.unusedKey());

        assertThat(overtaken(rig, toggle, toggle)).noneMatch(Outcome::active);
        assertThat(overtaken(rig, add, remove)).allMatch(Outcome::changed);
        assertRefused(Reason.OUT_OF_BOUNDS, () -> overtaken(rig, sale, sale));
        assertThat(overtaken(rig, charge, charge)).containsExactly(movedTo(5).asReplay());

        rig.assertCount(LIKES.targetSide(), post, 0);
        rig.assertStored(STOCK, product, 0);
        rig.assertStored(POINTS, member, 5);
    }

    @Test
    default void aJoinedRemovalAlsoTakesThePairsThatItsSnapshotDoesNotShow(Rig rig) {
        long leaver = rig.member();
        long star = rig.member();

        overtaken(
                rig,
                ChangeSet.of(Change.add(FOLLOWS, leaver, star)),
                joined -> joined.relation(FOLLOWS).removeActor(leaver));

        rig.assertCount(FOLLOWS.targetSide(), star, 0);
    }

    @Test
    default void aHeldRowStopsOnlyItsOwnCallsAndOneThatGivesUpIsNeverWritten(Rig rig) {
        long held = rig.product(10);
        long free = rig.product(10);
        CompletableFuture<Outcome> patient;

        try (CallerTransaction transaction = rig.begin();
                Counters hasty = Counters.builder(rig.port)
                        .timeout(Duration.ofMillis(150))
                        .build()) {
            rig.counters.within(transaction.port()).amount(STOCK).subtract(held, 1);
            assertThatExceptionOfType(UnavailableException.class)
                    .isThrownBy(() -> hasty.amount(STOCK).subtract(held, 4));

            patient = rig.inBackground(() -> rig.other.amount(STOCK).subtract(held, 2));
            for (int left = 9; left >= 7; left--) {
                assertThat(rig.other.amount(STOCK).subtract(free, 1)).isEqualTo(movedTo(left));
            }
            assertThat(patient).isNotDone();
            transaction.commit();
        }

        assertThat(patient.join()).isEqualTo(movedTo(7));
        rig.assertStored(STOCK, held, 7);
    }

    private static List<Outcome> overtaken(Rig rig, ChangeSet first, ChangeSet set) {
        return overtaken(rig, first, joined -> joined.apply(set));
    }

    /** Does the work in a transaction that read the store before another instance applied the first set. */
    private static <T> T overtaken(Rig rig, ChangeSet first, Function<CounterOperations, T> work) {
        AtomicBoolean applied = new AtomicBoolean();
        return inTransaction(rig, joined -> {
            if (!applied.getAndSet(true)) {
                joined.relation(LIKES).has(0L, 0L);
                joined.relation(BOOKMARKS).has(0L, 0L);
                rig.other.apply(first);
            }
            return work.apply(joined);
        });
    }

    private static List<Outcome> commit(Rig rig, ChangeSet set) {
        return inTransaction(rig, joined -> joined.apply(set));
    }

    /** Does the work and commits. After a conflict it starts again, as an application would. */
    private static <T> T inTransaction(Rig rig, Function<CounterOperations, T> work) {
        Deadline deadline = Deadline.after(Rig.PATIENCE);
        while (true) {
            try (CallerTransaction transaction = rig.begin()) {
                T result = work.apply(rig.counters.within(transaction.port()));
                transaction.commit();
                return result;
            } catch (ConflictException lost) {
                if (deadline.passed()) {
                    throw lost;
                }
            }
        }
    }
}
