package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.ConflictException;
import dev.counters.domain.Outcome;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.UnavailableException;
import dev.counters.port.Deadline;
import dev.counters.port.Result;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WithdrawalTest extends CountersFixture {

    private record Ending(Throwable failure, boolean interrupted) {}

    private static Caller<Ending> restocking(Counters counters, long id) {
        return call(() -> new Ending(
                catchThrowable(() -> counters.amount(STOCK).add(id, 1)),
                Thread.currentThread().isInterrupted()));
    }

    @Test
    void queuedCallsEndAtTheirDeadlineWhileTheStoreHangsAndAreNeverWritten() {
        Counters counters = counters(builder -> builder.timeout(SHORT));
        Gate gate = gathering();
        CompletableFuture<Outcome> future = counters.submit(restock(1));

        assertThat(failureOf(future)).isInstanceOf(UnavailableException.class).hasMessageContaining("300 ms");
        assertThatThrownBy(() -> counters.amount(STOCK).add(1L, 1)).isInstanceOf(UnavailableException.class);
        gate.open();
        counters.close();
        assertThat(stock(1)).isZero();
    }

    @Test
    void aClaimedCallThatExpiresIsNeverWritten() {
        Counters counters = counters(builder -> builder.timeout(SHORT));
        Gate gate = gate();
        port.stopAfterClaim(gate);

        assertThat(failureOf(counters.submit(restock(1)))).isInstanceOf(UnavailableException.class);
        gate.open();
        counters.close();
        assertThat(stock(1)).isZero();
    }

    @Test
    void aCallWhoseCommitHangsEndsWithAnUnknownOutcome() {
        Counters counters = counters(builder -> builder.timeout(Duration.ofSeconds(1)));
        port.stopInCommit(gate());

        assertThat(failureOf(counters.submit(restock(1)))).isInstanceOf(OutcomeUnknownException.class);
        assertThat(stock(1)).isEqualTo(1);
    }

    @Test
    void cancellingAClaimedCallRunsItsBatchAgainWithoutIt() throws Exception {
        Gate connection = gate();
        Gate claimed = gate();
        port.once(batch -> {
            connection.pass();
            batch.claim();
            claimed.pass();
            return port.commit(batch);
        });
        List<CompletableFuture<Outcome>> futures = submit(counters(), 3, i -> restock(1));
        connection.open();
        claimed.awaitArrival();

        assertThat(futures.get(1).cancel(true)).isTrue();
        claimed.open();

        assertThat(futures.get(2).join().value()).isEqualTo(2);
        assertThat(futures.get(1)).isCancelled();
        assertThat(port.batchSizes()).containsExactly(2);
    }

    @Test
    void aCommittingCallCannotBeCancelled() throws Exception {
        Gate gate = gate();
        port.stopInCommit(gate);
        CompletableFuture<Outcome> future = counters().submit(restock(1));
        gate.awaitArrival();

        assertThat(future.cancel(true)).isFalse();
        gate.open();
        assertThat(future.join().value()).isEqualTo(1);
    }

    @Test
    void anInterruptedWaiterWithdrawsAndKeepsItsFlag() {
        Counters counters = counters();
        Gate gate = gathering();
        CompletableFuture<Outcome> other = counters.submit(restock(1));
        Caller<Ending> caller = restocking(counters, 2);
        untilParked(caller);

        caller.thread().interrupt();

        assertThat(caller.result().join().failure()).isInstanceOf(UnavailableException.class);
        assertThat(caller.result().join().interrupted()).isTrue();
        gate.open();
        other.join();
        assertThat(stock(2)).isZero();
    }

    @Test
    void aWaiterThatIsInterruptedDuringTheCommitStillGetsItsOutcome() throws Exception {
        Counters counters = counters();
        Gate connection = gate();
        Gate commit = gate();
        port.once(batch -> {
            connection.pass();
            List<Result> results = port.commit(batch);
            commit.pass();
            return results;
        });
        counters.submit(restock(1));
        Caller<Ending> caller = restocking(counters, 2);
        untilParked(caller);
        connection.open();
        commit.awaitArrival();

        caller.thread().interrupt();
        until(() -> !caller.thread().isInterrupted());
        commit.open();

        assertThat(caller.result().join()).isEqualTo(new Ending(null, true));
        assertThat(stock(2)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCallerThatIsInterruptedInItsOwnWriteDoesNotCommit(boolean groupCommit) throws Exception {
        Gate gate = gate();
        port.stopAfterClaim(gate);
        Caller<Ending> caller = restocking(counters(builder -> builder.groupCommit(groupCommit)), 1);
        gate.awaitArrival();

        caller.thread().interrupt();
        gate.open();

        assertThat(caller.result().join().failure()).hasMessageContaining("interrupted");
        assertThat(stock(1)).isZero();
    }

    @Test
    void underRandomCancelsAndConflictsExactlyTheAcknowledgedCallsAreStored() {
        Random faults = new Random(7);
        port.always(batch -> {
            batch.claim();
            if (faults.nextInt(5) == 0) {
                throw new ConflictException("scripted", null);
            }
            return port.commit(batch);
        });
        Counters counters = counters();

        long acknowledged = IntStream.range(0, 8)
                .mapToObj(seed -> call(() -> {
                    Random random = new Random(seed);
                    List<CompletableFuture<Outcome>> futures =
                            submit(counters, 1_000, i -> restock(random.nextInt(200)));
                    return futures.stream()
                            .filter(future -> random.nextInt(10) > 0 || !future.cancel(false))
                            .map(CompletableFuture::join)
                            .filter(Outcome::changed)
                            .count();
                }))
                .toList()
                .stream()
                .mapToLong(caller -> caller.result().join())
                .sum();

        counters.close();
        assertThat(LongStream.range(0, 200).map(this::stock).sum()).isEqualTo(acknowledged);
    }

    @Test
    @Tag("long")
    void aStoreThatIsOverloadedForLongerThanTheTimeoutStillCommits() {
        port.always(batch -> {
            batch.claim();
            Deadline roundTrip = Deadline.after(Duration.ofMillis(40));
            until(roundTrip::passed);
            return port.commit(batch);
        });
        Counters counters =
                counters(builder -> builder.timeout(Duration.ofSeconds(1)).queueCapacity(Integer.MAX_VALUE));
        ChangeSet halfABatch = ChangeSet.of(Collections.nCopies(500, restock(1)));
        CompletableFuture<Integer> commitsAtOverload = new CompletableFuture<>();

        until(() -> {
            counters.submit(halfABatch).exceptionally(late -> {
                commitsAtOverload.complete(port.commits.size());
                return null;
            });
            return commitsAtOverload.isDone() && port.commits.size() >= commitsAtOverload.join() + 15;
        });

        counters.close();
        assertThat(stock(1))
                .isEqualTo(
                        500L * port.batchSizes().stream().mapToInt(size -> size).sum());
    }
}
