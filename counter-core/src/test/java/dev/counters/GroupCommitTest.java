package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.domain.Change;
import dev.counters.domain.Outcome;
import dev.counters.domain.RefusedException;
import dev.counters.domain.StoreException;
import dev.counters.domain.UnavailableException;
import dev.counters.port.CallContext;
import dev.counters.port.Result;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class GroupCommitTest extends CountersFixture {

    @Test
    void aLoneCallerWritesOnItsOwnThreadAndStartsNoOther() {
        counters().relation(LIKES).add(1L, 1L);

        assertThat(port.commits)
                .singleElement()
                .extracting(ScriptedPort.Commit::thread)
                .isSameAs(Thread.currentThread());
        assertThat(libraryThreads()).isEmpty();
    }

    @Test
    void callersWhoArriveDuringAWriteShareTheNextCommitAndGetTheirOwnOutcomes() throws Exception {
        RelationCounter<Long, Long> likes = counters().relation(LIKES);
        Gate gate = gate();
        port.stopAfterClaim(gate);
        Caller<Outcome> first = call(() -> likes.add(0L, 1L));
        gate.awaitArrival();
        List<Caller<Outcome>> others = LongStream.rangeClosed(1, 8)
                .mapToObj(i -> call(() -> likes.add(i, 1L)))
                .toList();
        others.forEach(CountersFixture::untilParked);

        gate.open();

        assertThat(first.result().join().value()).isEqualTo(1);
        assertThat(others.stream().map(other -> other.result().join().value()))
                .containsExactlyInAnyOrder(2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L);
        assertThat(port.batchSizes()).containsExactly(1, 8);
        assertThat(port.commits.get(1).thread().getName()).startsWith("counters-");
    }

    @Test
    void callsJoinABatchUntilItsWriterHasAConnectionAndABatchHoldsAThousandChanges() {
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> futures = submit(counters(), 2_500, i -> restock(1));

        gate.open();

        assertThat(futures.stream().map(future -> future.join().value()).toList())
                .isEqualTo(LongStream.rangeClosed(1, 2_500).boxed().toList());
        assertThat(port.batchSizes()).containsExactly(1_000, 1_000, 500);
    }

    @Test
    void aFutureCompletesOnlyAfterItsCommitIsAnswered() throws Exception {
        Gate gate = gate();
        port.stopInCommit(gate);
        CompletableFuture<Outcome> future = counters().submit(restock(1));
        gate.awaitArrival();

        assertThat(future).isNotDone();
        gate.open();
        assertThat(future.join().value()).isEqualTo(1);
    }

    @Test
    void aRefusedSetDoesNotFailTheOthersAndNettingDoesNotHideIt() {
        Counters counters = counters();
        Gate gate = gathering();
        CompletableFuture<Outcome> take = counters.submit(Change.subtract(STOCK, 1L, 5));
        CompletableFuture<Outcome> give = counters.submit(Change.add(STOCK, 1L, 5));

        gate.open();

        assertThat(failureOf(take)).isInstanceOf(RefusedException.class);
        assertThat(give.join().value()).isEqualTo(5);
        assertThat(port.batchSizes()).containsExactly(2);
    }

    @Test
    void aSetThatFailsAStatementIsFoundByHalvingAndTheOthersKeepTheirOrder() {
        Change poison = Change.add(STOCK, 1L, 999);
        StoreException error = new StoreException("a trigger said no", null);
        port.always(batch -> {
            if (batch.claim().stream().anyMatch(set -> set.set().changes().contains(poison))) {
                throw error;
            }
            return port.commit(batch);
        });
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> futures =
                new ArrayList<>(submit(counters(), 256, i -> i == 100 ? poison : restock(1)));

        gate.open();

        assertThat(failureOf(futures.remove(100))).isSameAs(error);
        assertThat(futures.stream().map(future -> future.join().value()).toList())
                .isEqualTo(LongStream.rangeClosed(1, 255).boxed().toList());
        assertThat(port.attempts).hasValueLessThan(30);
    }

    @Test
    void aBacklogOnOtherRowsIsWrittenBesideABatchInFlight() throws Exception {
        Counters counters = counters();
        Gate gate = gate();
        port.stopAfterClaim(gate);
        CompletableFuture<Outcome> stopped = counters.submit(restock(-1));
        gate.awaitArrival();
        CompletableFuture<Outcome> sameRow = counters.submit(restock(-1));

        // Exactly as many as start a second batch. With more, a remainder could be too few for a third.
        submit(counters, 24, CountersFixture::restock).forEach(CompletableFuture::join);

        assertThat(stopped).isNotDone();
        assertThat(sameRow).isNotDone();
    }

    @Test
    void oneRowIsNeverInTwoBatchesAtOnceHoweverManyCall() {
        AtomicInteger inside = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        port.always(batch -> {
            most.accumulateAndGet(inside.addAndGet(batch.claim().isEmpty() ? 0 : 1), Math::max);
            List<Result> results = port.commit(batch);
            inside.addAndGet(results.isEmpty() ? 0 : -1);
            return results;
        });
        Counters counters = counters();

        IntStream.range(0, 32)
                .mapToObj(thread -> call(() -> {
                    List<CompletableFuture<Outcome>> futures = submit(counters, 200, i -> restock(1));
                    LongStream.range(0, 100).forEach(i -> counters.amount(STOCK).add(1L, 1));
                    return futures.stream().map(CompletableFuture::join).toList();
                }))
                .toList()
                .forEach(caller -> caller.result().join());

        assertThat(stock(1)).isEqualTo(32 * 300);
        assertThat(most).hasValue(1);
    }

    @Test
    void callsShareACommitOnlyWithinTheirContextWhichIsCarriedToTheWriter() {
        InheritableThreadLocal<String> tenant = new InheritableThreadLocal<>();
        Set<String> inherited = ConcurrentHashMap.newKeySet();
        port.context = Optional.of(new CallContext() {
            @Override
            public String current() {
                return tenant.get();
            }

            @Override
            public <T> T call(String name, Supplier<T> work) {
                Optional.ofNullable(tenant.get()).ifPresent(inherited::add);
                tenant.set(name);
                try {
                    return work.get();
                } finally {
                    tenant.remove();
                }
            }

            @Override
            public Collection<String> all() {
                return List.of("0", "1");
            }
        });
        Map<String, List<Change>> written = new ConcurrentHashMap<>();
        Gate gate = gate();
        port.always(batch -> {
            gate.pass();
            written.put(
                    tenant.get(),
                    batch.claim().stream()
                            .map(set -> set.set().changes().get(0))
                            .toList());
            return port.commit(batch);
        });
        List<CompletableFuture<Outcome>> futures = submit(counters(), 4, i -> {
            tenant.set(Long.toString(i % 2));
            return restock(i);
        });

        gate.open();
        futures.forEach(CompletableFuture::join);

        assertThat(written)
                .isEqualTo(Map.of("0", List.of(restock(0), restock(2)), "1", List.of(restock(1), restock(3))));
        assertThat(inherited).isEmpty();
    }

    @Test
    void aPortThatCannotCarryItsContextIsWrittenOnTheCallersThreadAndOneLogLineSaysSo() {
        port.context = Optional.empty();
        try (LogLines log = new LogLines()) {
            Counters counters = counters();

            assertThat(submit(counters, 2, CountersFixture::restock)).allMatch(CompletableFuture::isDone);
            assertThat(port.commits).hasSize(2).allMatch(commit -> commit.thread() == Thread.currentThread());
            assertThat(log.lines).singleElement().asString().contains("callContext");
        }
    }

    @Test
    void withGroupCommitOffSubmitReturnsItsRefusalInACompletedFuture() {
        CompletableFuture<Outcome> future =
                counters(builder -> builder.groupCommit(false)).submit(Change.subtract(STOCK, 1L, 1));

        assertThat(future).isDone();
        assertThat(failureOf(future)).isInstanceOf(RefusedException.class);
    }

    @Test
    void aFullQueueRefusesAtOnceAndTakesCallsAgainWhenItHasDrained() {
        Counters counters = counters(builder -> builder.queueCapacity(10));
        Gate gate = gathering();
        List<CompletableFuture<Outcome>> accepted = submit(counters, 10, i -> restock(1));

        CompletableFuture<Outcome> refused = counters.submit(restock(1));

        assertThat(refused).isDone();
        assertThat(failureOf(refused)).isInstanceOf(UnavailableException.class).hasMessageContaining("queueCapacity");
        assertThatThrownBy(() -> counters.amount(STOCK).add(1L, 1)).isInstanceOf(UnavailableException.class);
        assertThat(counters.queueDepth()).isEqualTo(10);
        gate.open();
        accepted.forEach(CompletableFuture::join);
        assertThat(counters.amount(STOCK).add(1L, 1).value()).isEqualTo(11);
    }
}
