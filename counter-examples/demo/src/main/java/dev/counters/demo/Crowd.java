package dev.counters.demo;

import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/** Threads that make numbered calls as fast as they can. */
final class Crowd {
    static final int THREADS = 32;

    /**
     * What a crowd did.
     *
     * @param accepted the calls that returned true
     * @param failures what the calls that threw, threw
     */
    record Rush(long accepted, List<RuntimeException> failures, Duration time) {}

    private volatile boolean dispersed;

    /** Makes calls 1 to {@code calls}. */
    Rush rush(long calls, LongPredicate call) {
        return rush(THREADS, calls, () -> true, call);
    }

    /** Makes calls 1 to {@code calls}, or as many as there are before {@code goOn} turns false. */
    Rush rush(int threads, long calls, BooleanSupplier goOn, LongPredicate call) {
        AtomicLong next = new AtomicLong();
        LongAdder accepted = new LongAdder();
        Queue<RuntimeException> failures = new ConcurrentLinkedQueue<>();
        CompletableFuture<Long> start = new CompletableFuture<>();
        Runnable member = () -> {
            start.join();
            for (long n; !dispersed && goOn.getAsBoolean() && (n = next.incrementAndGet()) <= calls; ) {
                try {
                    accepted.add(call.test(n) ? 1 : 0);
                } catch (RuntimeException e) {
                    failures.add(e);
                }
            }
        };
        CompletableFuture<?>[] members = IntStream.range(0, threads)
                .mapToObj(i -> CompletableFuture.runAsync(member, work -> new Thread(work).start()))
                .toArray(CompletableFuture<?>[]::new);
        start.complete(System.nanoTime());
        CompletableFuture.allOf(members).join();
        Duration time = Duration.ofNanos(System.nanoTime() - start.join());
        if (dispersed) {
            throw new CancellationException("it was interrupted.");
        }
        return new Rush(accepted.sum(), List.copyOf(failures), time);
    }

    /** Ends the current rush, and any later one, with a {@link CancellationException}. */
    void disperse() {
        dispersed = true;
    }
}
