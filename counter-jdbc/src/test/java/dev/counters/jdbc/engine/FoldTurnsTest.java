package dev.counters.jdbc.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.jdbc.engine.Backlogs.Backlog;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FoldTurnsTest {

    private final FoldTurns turns = new FoldTurns();

    @Test
    void aLoneDeltaIsFoldedAtOnce() {
        assertThat(foldsInNextRound(backlog("1", 1, 10))).isTrue();
        assertThat(turns.leftAny()).isFalse();
    }

    @Test
    void aBusyRowWaitsOneRoundAndThenStaysDueUntilItIsFolded() {
        assertThat(foldsInNextRound(backlog("1", 5, 10))).isFalse();
        assertThat(turns.leftAny()).isTrue();

        assertThat(foldsInNextRound(backlog("1", 9, 10))).isTrue();
        assertThat(turns.leftAny()).isFalse();
        assertThat(foldsInNextRound(backlog("1", 12, 7)))
                .as("with an earlier delta that committed late")
                .isTrue();
    }

    @Test
    void aRowThatAnotherInstanceKeepsFoldingIsLeftUntilThatStops() {
        for (long lowestId = 10; lowestId <= 50; lowestId += 10) {
            assertThat(foldsInNextRound(backlog("1", 5, lowestId))).isFalse();
        }

        assertThat(foldsInNextRound(backlog("1", 10, 50))).isTrue();
    }

    @Test
    void rowsOfTheSameKeyInOtherTenantsAndSidesTakeTheirOwnTurns() {
        for (int round = 1; round <= 2; round++) {
            turns.startRound(true);

            assertThat(turns.isDue("a", Shop.LIKES.targetSide(), backlog("1", 5, 30)))
                    .isEqualTo(round == 2);
            assertThat(turns.isDue("b", Shop.LIKES.targetSide(), backlog("1", 5, 20)))
                    .isEqualTo(round == 2);
            assertThat(turns.isDue("a", Shop.LIKES.actorSide(), backlog("1", 5, 10)))
                    .isEqualTo(round == 2);
        }
    }

    @Test
    void aLongBacklogIsDueEvenWhileAnotherInstanceDrainsIt() {
        assertThat(foldsInNextRound(backlog("1", 60_000, 1))).isTrue();
        assertThat(foldsInNextRound(backlog("1", 40_000, 20_001))).isTrue();
    }

    @Test
    void atMostAThousandRowsWait() {
        turns.startRound(true);

        assertThat(IntStream.range(0, 10_000).filter(key -> !isDue(backlog("" + key, 2, key))))
                .hasSize(1_000);
    }

    private static Backlog backlog(String key, long deltas, long lowestId) {
        return new Backlog(key, deltas, deltas, lowestId);
    }

    private boolean foldsInNextRound(Backlog backlog) {
        turns.startRound(true);
        return isDue(backlog);
    }

    private boolean isDue(Backlog backlog) {
        return turns.isDue("", Shop.LIKES.targetSide(), backlog);
    }
}
