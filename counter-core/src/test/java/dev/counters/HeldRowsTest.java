package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.UnavailableException;
import dev.counters.port.RowsHeldException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeldRowsTest extends CountersFixture {

    @Test
    void otherRowsAreWrittenWhileOneIsHeldAndItsCallsFollowInOrderWhenItIsFree() {
        Counters counters = counters();
        port.held.add(stockRow(0));
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> futures = submit(counters, 6, i -> restock(i % 2));

        gate.open();

        assertThat(futures.get(5).join().value()).isEqualTo(3);
        assertThat(counters.amount(STOCK).add(1L, 1).value()).isEqualTo(4);
        assertThat(futures.get(0)).isNotDone();
        port.held.clear();
        assertThat(Stream.of(0, 2, 4).map(i -> futures.get(i).join().value())).containsExactly(1L, 2L, 3L);
    }

    @Test
    void aLoneCallerWaitsBrieflyAtFirstAndTheSlowLaneWaitsLongerUpToALimit() {
        assertThat(lockWaitsOf(Change.add(STOCK, 0L, 1))).containsExactly(50L, 100L, 150L, 200L, 200L, 200L);
    }

    @Test
    void theLimitIsLowerForASetThatKeepsOtherRowsLockedMeanwhile() {
        assertThat(lockWaitsOf(Change.add(STOCK, 0L, 1), Change.add(STOCK, 1L, 1)))
                .containsExactly(50L, 100L, 100L, 100L, 100L, 100L);
    }

    @Test
    void aRowThatIsFreedIsWrittenWhileAnotherStaysHeldBehindMoreThanABatchOfCalls() {
        Counters counters = counters();
        port.held.addAll(List.of(stockRow(0), stockRow(1)));
        submit(counters, 1_200, i -> restock(0));
        CompletableFuture<Outcome> other = counters.submit(restock(1));
        counters.amount(STOCK).add(2L, 1);

        port.held.remove(stockRow(1));

        assertThat(other.join().value()).isEqualTo(1);
        assertThat(stock(0)).isZero();
    }

    @Test
    void aThreadsLaterCallWaitsBehindItsBlockedOneButOtherThreadsPass() {
        Counters counters = counters();
        port.held.add(stockRow(0));
        counters.submit(ChangeSet.of(restock(0), Change.set(STOCK, 1L, 10)));
        CompletableFuture<Outcome> later = counters.submit(restock(1));

        assertThat(call(() -> counters.amount(STOCK).add(1L, 5)).result().join().value())
                .isEqualTo(5);
        port.held.clear();

        assertThat(later.join().value()).isEqualTo(11);
    }

    @Test
    void whereThePortCannotNameTheHeldRowItIsFoundByHalving() {
        port.held.add(stockRow(3));
        port.always(batch -> {
            try {
                return port.commit(batch);
            } catch (RowsHeldException e) {
                throw new RowsHeldException(Set.of(), null);
            }
        });
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> futures = new ArrayList<>(submit(counters(), 16, CountersFixture::restock));
        CompletableFuture<Outcome> blocked = futures.remove(3);

        gate.open();

        futures.forEach(CompletableFuture::join);
        assertThat(blocked).isNotDone();
        port.held.clear();
        assertThat(blocked.join().value()).isEqualTo(1);
    }

    @Test
    void callsOnAHeldRowCanFillOnlyHalfOfTheQueue() {
        Counters counters = counters(builder -> builder.queueCapacity(10));
        port.held.add(stockRow(0));
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> futures = submit(counters, 10, i -> restock(0));

        gate.open();

        futures.subList(5, 10)
                .forEach(future -> assertThat(failureOf(future)).isInstanceOf(UnavailableException.class));
        assertThatThrownBy(() -> counters.amount(STOCK).add(0L, 1)).hasMessageContaining("Too many calls already wait");
        assertThat(counters.amount(STOCK).add(1L, 1).value()).isEqualTo(1);
        port.held.clear();
        assertThat(futures.get(4).join().value()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCallThatEndsAtItsDeadlineOnAHeldRowNamesTheRowAndSuggestsWithin(boolean groupCommit) {
        Counters counters = counters(builder -> builder.timeout(SHORT).groupCommit(groupCommit));
        port.held.add(stockRow(0));

        assertThatThrownBy(() -> counters.amount(STOCK).add(0L, 1))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContainingAll("stock:0", "within");
        assertThat(stock(0)).isZero();
    }

    private List<Long> lockWaitsOf(Change... changes) {
        List<Long> waits = new CopyOnWriteArrayList<>();
        port.always(batch -> {
            batch.claim();
            waits.add(batch.lockWait().toMillis());
            if (waits.size() < 6) {
                throw new RowsHeldException(Set.of(stockRow(0)), null);
            }
            return port.commit(batch);
        });

        counters().apply(ChangeSet.of(changes));
        return waits;
    }
}
