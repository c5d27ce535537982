package dev.counters.benchmarks.method;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.HdrHistogram.AtomicHistogram;
import org.jspecify.annotations.Nullable;

/** Makes calls numbered from 0 for a given time, and waits for them all. The first failure fails the round. */
public final class Load {

    static final int DIGITS = 3;

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final AtomicHistogram micros = new AtomicHistogram(TimeUnit.HOURS.toMicros(1), DIGITS);
    private final AtomicLong started = new AtomicLong();
    private final AtomicLong finished = new AtomicLong();
    private final CompletableFuture<Double> rate = new CompletableFuture<>();
    private final CompletableFuture<Throwable> failure = new CompletableFuture<>();
    private final Duration length;
    private volatile @Nullable Mark start;

    private record Mark(long nanos, long finished) {}

    private Load(Duration length) {
        this.length = length;
    }

    /**
     * Each caller makes its next call as soon as its last returns. The rate is taken from when the last caller starts
     * until the first stops, so that neither waking many threads nor one straggler's back-off is part of it.
     */
    public static Round ofCallers(int callers, Duration length, LongConsumer call) {
        Load load = new Load(length);
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        AtomicInteger asleep = new AtomicInteger(callers);
        Semaphore stopped = new Semaphore(0);
        Runnable calling = () -> {
            gate.join();
            if (asleep.decrementAndGet() == 0) {
                load.startClock();
            }
            load.keepCalling(call);
            stopped.release();
        };
        for (int i = 0; i < callers; i++) {
            Thread caller = new Thread(calling, "caller-" + i);
            caller.setDaemon(true);
            caller.start();
        }
        gate.complete(true);
        acquire(stopped, callers, length.plus(PATIENCE));
        return load.toRound();
    }

    /** One thread keeps up to {@code limit} asynchronous calls in flight. The rate includes the last of them. */
    public static Round inFlight(int limit, Duration length, LongFunction<CompletableFuture<?>> call) {
        Load load = new Load(length);
        Semaphore room = new Semaphore(limit);
        load.startClock();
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
        } while (load.goesOn());
        acquire(room, limit, PATIENCE);
        load.takeRate();
        return load.toRound();
    }

    private void keepCalling(LongConsumer call) {
        try {
            do {
                long began = System.nanoTime();
                call.accept(started.getAndIncrement());
                finish(began);
            } while (goesOn());
            takeRate();
        } catch (RuntimeException | Error e) {
            failure.complete(e);
        }
    }

    private void startClock() {
        start = new Mark(System.nanoTime(), finished.get());
    }

    private boolean goesOn() {
        Mark from = start;
        return (from == null || System.nanoTime() - from.nanos < length.toNanos()) && !failure.isDone();
    }

    private void finish(long began) {
        micros.recordValue(TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - began));
        finished.incrementAndGet();
    }

    private void takeRate() {
        Mark from = start;
        if (from != null) {
            rate.complete((finished.get() - from.finished) * 1e9 / (System.nanoTime() - from.nanos));
        }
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
