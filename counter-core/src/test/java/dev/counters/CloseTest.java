package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.counters.domain.Outcome;
import dev.counters.domain.UnavailableException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class CloseTest extends CountersFixture {

    @Test
    void closeFinishesWhatWasAcceptedAndRefusesTheRest() {
        Counters counters = counters();
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> futures = submit(counters, 5, i -> restock(1));
        Caller<Long> closer = call(() -> {
            counters.close();
            return stock(1);
        });
        until(() -> catchThrowable(() -> counters.amount(STOCK).value(1L)) != null);

        assertThat(failureOf(counters.submit(restock(1)))).hasMessageContaining("closed");
        gate.open();

        assertThat(closer.result().join()).isEqualTo(5);
        assertThat(futures.get(4).join().value()).isEqualTo(5);
    }

    @Test
    void closeWaitsForACallOnItsCallersOwnThread() throws Exception {
        Counters counters = counters(builder -> builder.groupCommit(false));
        Gate gate = gathering();
        call(() -> counters.amount(STOCK).add(1L, 1));
        gate.awaitArrival();
        Caller<Long> closer = call(() -> {
            counters.close();
            return stock(1);
        });
        until(() -> closer.thread().getState() == Thread.State.TIMED_WAITING);

        gate.open();

        assertThat(closer.result().join()).isEqualTo(1);
    }

    @Test
    void everyKindOfCallIsRefusedAfterCloseAndThePortStaysOpen() {
        Counters counters = counters();
        RelationCounter<Long, Long> likes = counters.relation(LIKES);
        counters.close();

        Stream.<Runnable>of(
                        () -> likes.add(1L, 1L),
                        () -> likes.count(1L),
                        () -> likes.removeActor(1L),
                        likes::repair,
                        () -> counters.within(port.joined()).relation(LIKES).add(1L, 1L))
                .forEach(call -> assertThatThrownBy(call::run)
                        .isInstanceOf(UnavailableException.class)
                        .hasMessageContaining("closed"));
        assertThat(counters().relation(LIKES).add(1L, 1L).changed()).isTrue();
    }

    @Test
    void aCallbackCanClose() {
        Counters counters = counters();
        Gate gate = gathering();
        CompletableFuture<Void> closed = counters.submit(restock(1)).thenRun(counters::close);
        CompletableFuture<Outcome> behind = counters.submit(restock(1));

        gate.open();

        closed.join();
        assertThat(behind.join().value()).isEqualTo(2);
    }

    @RepeatedTest(10)
    void callsThatRaceWithCloseAreEitherStoredAndAcknowledgedOrNeither() {
        Counters counters = counters();
        List<Caller<Long>> callers = IntStream.range(0, 6)
                .mapToObj(thread -> call(() -> restockUntilClosed(counters, thread % 2 == 0)))
                .toList();
        until(() -> stock(1) > 50);

        counters.close();
        long storedAtClose = stock(1);

        assertThat(callers.stream().mapToLong(caller -> caller.result().join()).sum())
                .isEqualTo(storedAtClose)
                .isEqualTo(stock(1));
    }

    private static long restockUntilClosed(Counters counters, boolean blocking) {
        for (long acknowledged = 0; ; acknowledged++) {
            Throwable failure = catchThrowable(
                    blocking
                            ? () -> counters.amount(STOCK).add(1L, 1)
                            : () -> counters.submit(restock(1)).join());
            if (failure != null) {
                assertThat(failure).hasMessageContaining("closed");
                return acknowledged;
            }
        }
    }
}
