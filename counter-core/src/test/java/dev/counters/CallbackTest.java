package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.ConflictException;
import dev.counters.domain.Counter;
import dev.counters.domain.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class CallbackTest extends CountersFixture {

    private final List<String> events = new CopyOnWriteArrayList<>();

    private final CounterListener recorder = new CounterListener() {
        @Override
        public void onCall(Counter counter, CallResult result, Mode mode, Duration latency) {
            events.add(counter + " " + result + " " + mode);
        }

        @Override
        public void onBatch(int calls) {
            events.add("batch " + calls);
        }

        @Override
        public void onRetries(int retries) {
            events.add("retries " + retries);
        }

        @Override
        public void onDrift(Counter counter, int counts) {
            events.add(counter + " drift " + counts);
        }
    };

    @Test
    void callbacksThatBlockOrThrowHoldUpNeitherWritesNorOtherFutures() {
        Counters counters = counters();
        Gate gate = gathering();
        Gate never = gate();
        submit(counters, 20, i -> restock(1)).forEach(future -> future.thenRun(never::pass));
        counters.submit(restock(1)).thenRun(() -> {
            throw new AssertionError("a careless callback");
        });
        CompletableFuture<Outcome> last = counters.submit(restock(1));

        gate.open();

        assertThat(last.join().value()).isEqualTo(22);
        assertThat(counters.submit(restock(1)).join().value()).isEqualTo(23);
    }

    @Test
    void aCallbackCanWaitForAnotherSubmit() {
        Counters counters = counters();
        Gate gate = gathering();
        CompletableFuture<Outcome> chained = counters.submit(restock(1))
                .thenApply(first -> counters.submit(restock(1)).join());

        gate.open();

        assertThat(chained.join().value()).isEqualTo(2);
    }

    @Test
    void theListenerHearsEachCallByCounterResultAndMode() {
        Counters counters = counters(builder -> builder.listener(recorder));
        ChangeSet order =
                ChangeSet.of(restock(1), restock(2), Change.add(LIKES, 1L, 1L)).once("order");

        counters.apply(order);
        counters.apply(order);
        counters.within(port.joined()).relation(LIKES).add(1L, 1L);
        catchThrowable(() -> counters.amount(STOCK).subtract(1L, 9));
        counters.close();
        counters.submit(restock(1));

        assertThat(events)
                .filteredOn(event -> !event.startsWith("batch"))
                .containsExactly(
                        "stock CHANGED OWN",
                        "likes CHANGED OWN",
                        "stock REPLAYED OWN",
                        "likes REPLAYED OWN",
                        "likes UNCHANGED JOINED",
                        "stock REFUSED OWN",
                        "stock UNAVAILABLE OWN");
    }

    @Test
    void theListenerHearsOfEachCommitOnceAndOfRetries() {
        Gate gate = gate();
        port.once(batch -> {
            gate.pass();
            batch.claim();
            throw new ConflictException("scripted", null);
        });
        List<CompletableFuture<Outcome>> futures =
                submit(counters(builder -> builder.listener(recorder)), 2, CountersFixture::restock);

        gate.open();
        futures.forEach(CompletableFuture::join);

        assertThat(events)
                .containsExactlyInAnyOrder(
                        "stock CHANGED OWN", "stock CHANGED OWN", "batch 2", "retries 1", "retries 1");
    }

    @Test
    void aCountThatHadDriftedStopsAtZeroAndIsLoggedAndReported() {
        port.store.insertPair(LIKES, 1L, 7L).setValue(LIKES.actorSide(), 1L, 1);
        try (LogLines log = new LogLines()) {
            Outcome outcome = counters(builder -> builder.listener(recorder))
                    .relation(LIKES)
                    .remove(1L, 7L);

            assertThat(outcome).isEqualTo(new Outcome(true, false, 0, false));
            assertThat(log.lines).singleElement().asString().contains("likes target 7", "repair");
            assertThat(events).contains("likes drift 1");
        }
    }

    @Test
    void aListenerThatThrowsCannotFailAWriteAndOneThatBlocksHoldsUpOnlyItsOwnCall() throws Exception {
        Gate never = gate();
        Counters counters = counters(builder -> builder.listener(new CounterListener() {
            @Override
            public void onCall(Counter counter, CallResult result, Mode mode, Duration latency) {
                if (counter.equals(LIKES)) {
                    never.pass();
                } else {
                    throw new NoClassDefFoundError("a broken listener");
                }
            }
        }));
        counters.submit(Change.add(LIKES, 1L, 1L));
        never.awaitArrival();

        try (LogLines log = new LogLines()) {
            assertThat(counters.amount(STOCK).add(1L, 1).value()).isEqualTo(1);
            assertThat(counters.submit(restock(1)).join().value()).isEqualTo(2);
            assertThat(log.lines).hasSize(2);
        }
    }
}
