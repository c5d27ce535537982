package dev.counters.testkit;

import static dev.counters.testkit.Answer.changed;
import static dev.counters.testkit.Answer.movedTo;
import static dev.counters.testkit.Answer.unchanged;
import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.UnavailableException;
import dev.counters.port.Batch;
import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import dev.counters.port.Result;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the core relies on when it hands a port several sets at once. These call the port directly. */
interface BatchTests {
    @Test
    default void atStockZeroASubtractionIsRefusedThoughAnAdditionSharesItsBatch(Rig rig) {
        long product = rig.product(0);
        Change subtraction = Change.subtract(STOCK, product, 5);

        List<Result> results = write(rig, ChangeSet.of(subtraction), ChangeSet.of(Change.add(STOCK, product, 5)));

        assertThat(results)
                .containsExactly(
                        new Result.Refused(new Refusal(Reason.OUT_OF_BOUNDS, 0, subtraction, 0)), accepted(movedTo(5)));
        rig.assertStored(STOCK, product, 5);
    }

    @Test
    default void aRepeatInTheSameBatchChangesNothing(Rig rig) {
        long member = rig.member();
        long post = rig.post();
        ChangeSet like = ChangeSet.of(Change.add(LIKES, member, post));
        ChangeSet charge = ChangeSet.of(Change.add(POINTS, member, 7)).once(rig.unusedKey());

        assertThat(write(rig, like, charge, like, charge))
                .containsExactly(
                        accepted(changed(true, 1)),
                        accepted(movedTo(7)),
                        accepted(unchanged(true, 1)),
                        accepted(movedTo(7).asReplay()));

        rig.assertCount(LIKES.targetSide(), post, 1);
        rig.assertStored(POINTS, member, 7);
    }

    @Test
    default void aBatchThatEveryCallerHasLeftHasNoResults(Rig rig) {
        assertThat(write(rig)).isEmpty();
    }

    @Test
    default void nothingIsWrittenIfACallerWithdrawsBeforeTheCommit(Rig rig) {
        long post = rig.post();
        long product = rig.product(3);
        Change like = Change.add(LIKES, rig.member(), post);
        Change sale = Change.subtract(STOCK, product, 1);
        ChangeSet both = ChangeSet.of(like, sale).once(rig.unusedKey());

        for (ChangeSet set : List.of(ChangeSet.of(like), ChangeSet.of(sale), both)) {
            Batch withdrawn = new Withdrawn(List.of(rig.port.prepare(set)), Deadline.after(Rig.PATIENCE));
            assertThatExceptionOfType(UnavailableException.class).isThrownBy(() -> rig.port.write(withdrawn));
        }

        rig.assertCount(LIKES.targetSide(), post, 0);
        rig.assertStored(STOCK, product, 3);
        assertThat(rig.other.apply(both)).containsExactly(changed(true, 1), movedTo(2));
    }

    @Test
    default void setsThatChangeTheSamePairOrValueNameARowInCommon(Rig rig) {
        assertContend(rig, Change.add(LIKES, 1L, 2L), Change.remove(LIKES, 1L, 2L));
        assertContend(rig, Change.add(BOOKMARKS, 1L, 2L), Change.toggle(BOOKMARKS, 1L, 2L));
        assertContend(rig, Change.add(STOCK, 1L, 2), Change.set(STOCK, 1L, 0));
    }

    static List<Result> write(Rig rig, ChangeSet... sets) {
        List<PreparedSet> prepared = Stream.of(sets).map(rig.port::prepare).toList();
        return rig.port.write(Batch.of(prepared, Deadline.after(Rig.PATIENCE)));
    }

    private static Result accepted(Outcome outcome) {
        return new Result.Accepted(List.of(outcome), List.of());
    }

    private static void assertContend(Rig rig, Change one, Change another) {
        assertThat(rig.port.prepare(ChangeSet.of(one)).exclusive())
                .containsAnyElementsOf(rig.port.prepare(ChangeSet.of(another)).exclusive())
                .isNotEmpty();
    }
}
