package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.domain.ConflictException;
import dev.counters.domain.Outcome;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.UnavailableException;
import dev.counters.port.Batch;
import dev.counters.port.Result;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RetryTest extends CountersFixture {

    private static List<Result> conflict(Batch batch) {
        batch.claim();
        throw new ConflictException("deadlock", null);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aConflictIsRetriedAndEachAttemptKnowsItsNumber(boolean groupCommit) {
        List<Integer> numbers = new CopyOnWriteArrayList<>();
        port.always(batch -> {
            batch.claim();
            numbers.add(batch.attempt());
            return numbers.size() < 3 ? conflict(batch) : port.commit(batch);
        });

        assertThat(counters(builder -> builder.groupCommit(groupCommit))
                        .amount(STOCK)
                        .add(1L, 1)
                        .value())
                .isEqualTo(1);
        assertThat(numbers).containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "true, 3", "false, 1", "false, 3"})
    void aCallEndsInAConflictAfterMaxAttempts(boolean groupCommit, int maxAttempts) {
        port.always(RetryTest::conflict);
        Counters counters = counters(builder -> builder.groupCommit(groupCommit).maxAttempts(maxAttempts));

        assertThatThrownBy(() -> counters.amount(STOCK).add(1L, 1))
                .isInstanceOf(ConflictException.class)
                .hasMessageContainingAll("maxAttempts", "deadlock");
        assertThat(port.attempts).hasValue(maxAttempts);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void retriesEndAtTheDeadline(boolean groupCommit) {
        port.always(RetryTest::conflict);
        Counters counters = counters(
                builder -> builder.groupCommit(groupCommit).timeout(SHORT).maxAttempts(Integer.MAX_VALUE));

        assertThatThrownBy(() -> counters.amount(STOCK).add(1L, 1))
                .isInstanceOf(ConflictException.class)
                .hasMessageContaining("deadline");
    }

    @Test
    void aConflictInTheCommitItselfIsRetried() {
        port.once(batch -> {
            batch.claim();
            batch.committing();
            batch.committing();
            return conflict(batch);
        });

        assertThat(counters().submit(restock(1)).join().value()).isEqualTo(1);
    }

    @Test
    void aBatchThatKeepsConflictingIsSplit() {
        port.always(batch -> batch.claim().size() > 4 ? conflict(batch) : port.commit(batch));
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> futures = submit(counters(), 16, i -> restock(1));

        gate.open();

        assertThat(futures.get(15).join().value()).isEqualTo(16);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailureAfterTheCommitBeganIsNeverRetriedOrCalledUnwritten(boolean groupCommit) {
        port.always(batch -> {
            port.commit(batch);
            throw new IllegalStateException("closing the connection failed");
        });
        Gate gate = groupCommit ? gathering() : gate();
        List<CompletableFuture<Outcome>> futures =
                submit(counters(builder -> builder.groupCommit(groupCommit)), 4, i -> restock(1));

        gate.open();

        futures.forEach(future -> assertThat(failureOf(future)).isInstanceOf(OutcomeUnknownException.class));
        assertThat(stock(1)).isEqualTo(4);
    }

    @Test
    void anUnansweredCommitIsReportedToEveryCallerOfItsBatch() {
        OutcomeUnknownException lost = new OutcomeUnknownException("connection lost", null);
        port.always(batch -> {
            port.commit(batch);
            throw lost;
        });
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> futures = submit(counters(), 4, i -> restock(1));

        gate.open();

        futures.forEach(future -> assertThat(failureOf(future)).isSameAs(lost));
        assertThat(stock(1)).isEqualTo(4);
    }

    @Test
    void anUnreachableStoreFailsTheWaitingCallsAndLaterOnesSucceed() {
        UnavailableException down = new UnavailableException("connection refused", null);
        port.once(batch -> {
            throw down;
        });
        Counters counters = counters();

        assertThat(failureOf(counters.submit(restock(1)))).isSameAs(down);
        assertThat(counters.submit(restock(1)).join().value()).isEqualTo(1);
    }

    @Test
    void anErrorOnALibraryThreadIsLoggedAndEndsOnlyItsOwnBatch() {
        OutOfMemoryError error = new OutOfMemoryError("scripted");
        port.once(batch -> {
            throw error;
        });
        port.once(batch -> {
            port.commit(batch);
            throw error;
        });
        try (LogLines log = new LogLines()) {
            Counters counters = counters();

            assertThat(failureOf(counters.submit(restock(1))))
                    .isInstanceOf(UnavailableException.class)
                    .hasCause(error);
            assertThat(failureOf(counters.submit(restock(1)))).isInstanceOf(OutcomeUnknownException.class);
            assertThat(counters.submit(restock(1)).join().value()).isEqualTo(2);
            assertThat(log.lines).hasSize(2);
        }
    }
}
