package dev.counters.internal.batching;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Completes futures away from the writers, since that runs callers' callbacks. One thread normally does it all, in
 * order. When callbacks block, {@link #unblock} adds threads so that the other futures still complete.
 */
final class Completions {

    private static final int MAX_THREADS = 256;

    /** A thread that completes fewer between two looks is blocked, not busy. */
    private static final int BUSY_THREAD_RATE = 100;

    private final Executor threads;
    private final Queue<Runnable> pending = new ConcurrentLinkedQueue<>();
    private final AtomicInteger running = new AtomicInteger();
    private final LongAdder started = new LongAdder();

    /** Stands for the thread that is counted on to take what is added next. */
    private final AtomicReference<@Nullable Object> onDuty = new AtomicReference<>();

    private boolean wasBehind;

    Completions(Executor threads) {
        this.threads = threads;
    }

    void add(Runnable completion) {
        pending.add(completion);
    }

    /** Sees to it that what was added gets run. */
    void flush() {
        if (!pending.isEmpty() && onDuty.get() == null && running.get() < MAX_THREADS) {
            Object duty = new Object();
            if (onDuty.compareAndSet(null, duty)) {
                startThread(duty);
            }
        }
    }

    /** Doubles the threads if they have got nowhere since the last look. One thread at a time calls it, at intervals. */
    void unblock() {
        boolean behind = !pending.isEmpty();
        int threadCount = Math.max(1, running.get());
        boolean slow = started.sumThenReset() < (long) BUSY_THREAD_RATE * threadCount;
        if (behind && wasBehind && slow) {
            for (int i = 0; i < threadCount; i++) {
                onDuty.set(null);
                flush();
            }
        }
        wasBehind = behind;
    }

    private void startThread(Object duty) {
        running.incrementAndGet();
        try {
            threads.execute(() -> drain(duty));
        } catch (RuntimeException | Error noThread) {
            // Callbacks on this thread are a lesser evil than futures that never complete.
            drain(duty);
        }
    }

    private void drain(Object duty) {
        do {
            for (Runnable completion = pending.poll(); completion != null; completion = pending.poll()) {
                started.increment();
                completion.run();
            }
            onDuty.compareAndSet(duty, null);
        } while (!pending.isEmpty() && onDuty.compareAndSet(null, duty));
        running.decrementAndGet();
    }
}
