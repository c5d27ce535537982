package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.domain.Drift;
import dev.counters.domain.Relation;
import dev.counters.port.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RepairTest extends CountersFixture {

    private final RelationCounter<Long, Long> follows = counters().relation(FOLLOWS);

    /** Each of so many members follows one other, and none of the counts knows. */
    private void drift(int members) {
        LongStream.range(0, members).forEach(id -> port.store.insertPair(FOLLOWS, id, id + 1_000));
    }

    @Test
    void anAuditReportsBothSidesAndChangesNothing() {
        drift(1);
        follows.add(5L, 6L);

        assertThat(follows.audit())
                .isEqualTo(new RepairReport(
                        4,
                        2,
                        List.of(
                                new Drift(FOLLOWS.targetSide(), 1_000L, 0, 1),
                                new Drift(FOLLOWS.actorSide(), 0L, 0, 1)),
                        null));
        assertThat(follows.count(1_000L)).isZero();
    }

    @Test
    void aRepairCorrectsEveryCountAndKeepsABoundedSample() {
        drift(300);

        RepairReport report = follows.repair(RepairOptions.defaults().chunkSize(70));

        assertThat(report.wrong()).isEqualTo(600);
        assertThat(report.sample()).hasSize(RepairReport.SAMPLE_SIZE);
        assertThat(follows.audit().wrong()).isZero();
        assertThat(follows.countByActor(299L)).isEqualTo(1);
    }

    @Test
    void aRunThatIsStoppedAfterEveryChunkAndResumedChecksEachCountOnce() {
        drift(25);
        List<Long> checked = new ArrayList<>();
        RepairOptions options = RepairOptions.defaults().chunkSize(10).stopWhen(report -> true);

        String token = null;
        do {
            RepairReport report = follows.audit(options.resumeFrom(token));
            checked.add(report.checked());
            token = report.resumeToken();
        } while (token != null);

        assertThat(checked).containsExactly(10L, 10L, 5L, 10L, 10L, 5L);
    }

    @Test
    void progressGivesTotalsAndAnInterruptStopsTheRun() {
        drift(25);
        List<Long> totals = new ArrayList<>();

        RepairReport report =
                follows.repair(RepairOptions.defaults().chunkSize(10).onProgress(progress -> {
                    totals.add(progress.checked());
                    if (totals.size() == 2) {
                        Thread.currentThread().interrupt();
                    }
                }));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(totals).containsExactly(10L, 20L);
        assertThat(report.complete()).isFalse();
    }

    @Test
    void aTokenCarriesAnyTextIdAndIsSafeInAUrl() {
        Relation<Long, String> stars = Relation.named("별", Long.class, String.class);
        List.of("", "가/나?", "다").forEach(topic -> port.store.insertPair(stars, 1L, topic));
        RelationCounter<Long, String> counter = counters().relation(stars);
        RepairOptions step = RepairOptions.defaults().chunkSize(1).stopWhen(report -> true);

        String first = counter.audit(step).resumeToken();
        String second = counter.audit(step.resumeFrom(first)).resumeToken();

        assertThat(second).matches("[A-Za-z0-9_-]+");
        assertThat(counter.audit(step.resumeFrom(second)).sample())
                .extracting(Drift::id)
                .containsExactly("다");
    }

    @Test
    void aTokenOfAnotherRelationOrOfNoneIsRefused() {
        String likesToken = counters()
                .relation(LIKES)
                .audit(RepairOptions.defaults().stopWhen(r -> true))
                .resumeToken();

        for (String token : List.of(likesToken, "", "not a token")) {
            assertThatThrownBy(() -> follows.audit(RepairOptions.defaults().resumeFrom(token)))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("resume token");
        }
    }

    @Test
    void removingAnAccountKeepsTheOtherSidesCountsRight() {
        follows.add(1L, 2L);
        follows.add(2L, 1L);
        follows.add(3L, 2L);

        assertThat(follows.removeActor(1L) + follows.removeTarget(1L)).isEqualTo(2);

        assertThat(follows.count(2L)).isEqualTo(1);
        assertThat(follows.countByActor(2L)).isZero();
        assertThat(follows.removeActor(1L)).isZero();
    }

    @Test
    void aRemovalWorksThroughManyPages() {
        int followers = 50_500;
        LongStream.rangeClosed(1, followers)
                .forEach(id -> port.store.insertPair(FOLLOWS, id, 0L).setValue(FOLLOWS.actorSide(), id, 1));
        port.store.setValue(FOLLOWS.targetSide(), 0L, followers);

        assertThat(follows.removeTarget(0L)).isEqualTo(followers);
        assertThat(port.store.storedPairs(FOLLOWS)).isEmpty();
        assertThat(follows.count(0L)).isZero();
    }

    @Test
    void aRemovalGoesOnPastATargetThatIsDeletedMeanwhile() {
        LongStream.rangeClosed(2, 4).forEach(target -> follows.add(1L, target));
        port.once(batch -> {
            try (Counters other = Counters.on(port.store)) {
                other.relation(FOLLOWS).removeTarget(3L);
            }
            port.store.setStatus(FOLLOWS.targetSide(), 3L, Entry.Status.MISSING);
            return port.commit(batch);
        });

        assertThat(follows.removeActor(1L)).isEqualTo(2);
        assertThat(follows.countByActor(1L)).isZero();
    }
}
