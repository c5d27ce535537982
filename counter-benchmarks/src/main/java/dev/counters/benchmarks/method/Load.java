package dev.counters.benchmarks.method;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.HdrHistogram.AtomicHistogram;

/** Makes calls numbered from 0 for a given time, and waits for them all. The first failure fails the round. */
public final class Load {

    static final int DIGITS = 3;

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final AtomicHistogram micros = new AtomicHistogram(TimeUnit.HOURS.toMicros(1), DIGITS);
    private final AtomicLong started = new AtomicLong();
    private final AtomicLong finished = new AtomicLong();
    private final CompletableFuture<Double> rate = new CompletableFuture<>();
    private final CompletableFuture<Throwable> failure = new CompletableFuture<>();

    private Load() {}

    /**
     * Each caller makes its next call as soon as its last returns. The rate is taken when the first caller stops, so
     * that one straggler's back-off does not count against the rest.
     */
    public static Round ofCallers(int callers, Duration length, LongConsumer call) {
        Load load = new Load();
        CompletableFuture<Long> start = new CompletableFuture<>();
        Semaphore stopped = new Semaphore(0);
        for (int i = 0; i < callers; i++) {
            Thread caller = new Thread(
                    () -> {
                        load.keepCalling(start.join(), length, call);
                        stopped.release();
                    },
                    "caller-" + i);
            caller.setDaemon(true);
            caller.start();
        }
        start.complete(System.nanoTime());
        acquire(stopped, callers, length.plus(PATIENCE));
        return load.toRound();
    }

    /** One thread keeps up to {@code limit} asynchronous calls in flight. The rate includes the last of them. */
    public static Round inFlight(int limit, Duration length, LongFunction<CompletableFuture<?>> call) {
        Load load = new Load();
        Semaphore room = new Semaphore(limit);
        long start = System.nanoTime();
        do {
            acquire(room, 1, PATIENCE);
            long began = System.nanoTime();
            call.apply(load.started.getAndIncrement()).whenComplete((outcome, error) -> {
                if (error != null) {
                    load.failure.complete(error);
                }
                load.finish(began);
                room.release();
            });
        } while (load.goesOn(start, length));
        acquire(room, limit, PATIENCE);
        load.takeRate(start);
        return load.toRound();
    }

    private void keepCalling(long start, Duration length, LongConsumer call) {
        try {
            do {
                long began = System.nanoTime();
                call.accept(started.getAndIncrement());
                finish(began);
            } while (goesOn(start, length));
            takeRate(start);
        } catch (RuntimeException | Error e) {
            failure.complete(e);
        }
    }

    private boolean goesOn(long start, Duration length) {
        return System.nanoTime() - start < length.toNanos() && !failure.isDone();
    }

    private void finish(long began) {
        micros.recordValue(TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - began));
        finished.incrementAndGet();
    }

    private void takeRate(long start) {
        rate.complete(finished.get() * 1e9 / (System.nanoTime() - start));
    }

    private Round toRound() {
        if (failure.isDone()) {
            throw new IllegalStateException("A call failed: " + failure.join(), failure.join());
        }
        return new Round(started.get(), rate.join(), micros);
    }

    private static void acquire(Semaphore permits, int count, Duration patience) {
        try {
            if (!permits.tryAcquire(count, patience.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new IllegalStateException("A call did not end within " + patience.toSeconds() + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while calls were running", e);
        }
    }
}
