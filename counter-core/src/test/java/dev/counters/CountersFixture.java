package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.Outcome;
import dev.counters.domain.Relation;
import dev.counters.port.RowId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** One scripted port for each test, and a check afterwards that no call or thread is left. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class CountersFixture {

    static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    static final Relation<Long, Long> FOLLOWS = Relation.follows(Long.class);
    static final Amount<Long> STOCK = Amount.named("stock", Long.class);
    static final Duration SHORT = Duration.ofMillis(300);

    /** A blocking call on a thread of its own. */
    record Caller<R>(Thread thread, CompletableFuture<R> result) {}

    final ScriptedPort port = new ScriptedPort();

    private final List<Counters> opened = new ArrayList<>();
    private final List<Gate> gates = new ArrayList<>();

    Counters counters() {
        return counters(builder -> builder);
    }

    Counters counters(UnaryOperator<Counters.Builder> settings) {
        Counters counters = settings.apply(Counters.builder(port).timeout(Duration.ofSeconds(30)))
                .build();
        opened.add(counters);
        return counters;
    }

    Gate gate() {
        Gate gate = new Gate();
        gates.add(gate);
        return gate;
    }

    /** Scripts the next write to wait for its connection, so that calls gather until the gate is opened. */
    Gate gathering() {
        Gate gate = gate();
        port.stopBeforeClaim(gate);
        return gate;
    }

    long stock(long id) {
        return port.store.storedValue(STOCK, id);
    }

    static RowId stockRow(long id) {
        return new RowId("stock", id);
    }

    static Change restock(long id) {
        return Change.add(STOCK, id, 1);
    }

    static List<CompletableFuture<Outcome>> submit(Counters counters, int count, LongFunction<Change> change) {
        return LongStream.range(0, count)
                .mapToObj(i -> counters.submit(change.apply(i)))
                .toList();
    }

    static <R> Caller<R> call(Supplier<R> work) {
        CompletableFuture<R> result = new CompletableFuture<>();
        Thread thread = new Thread(() -> result.completeAsync(work, Runnable::run));
        thread.start();
        return new Caller<>(thread, result);
    }

    static Throwable failureOf(CompletableFuture<?> future) {
        Throwable thrown = catchThrowable(future::join);
        assertThat(thrown).isInstanceOf(CompletionException.class);
        return thrown.getCause();
    }

    static void until(Callable<Boolean> condition) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .atMost(Duration.ofSeconds(30))
                .until(condition);
    }

    /** Waits until the caller's call is in the queue. */
    static void untilParked(Caller<?> caller) {
        until(() -> String.valueOf(LockSupport.getBlocker(caller.thread())).contains("BlockingCall"));
    }

    static List<Thread> libraryThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("counters-"))
                .toList();
    }

    @AfterEach
    void nothingIsLeft() {
        gates.forEach(Gate::open);
        port.held.clear();
        for (Counters counters : opened) {
            counters.close();
            assertThat(counters.queueDepth()).isZero();
        }
        until(() -> libraryThreads().isEmpty());
    }
}
