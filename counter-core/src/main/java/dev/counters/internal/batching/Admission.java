package dev.counters.internal.batching;

import dev.counters.domain.UnavailableException;
import dev.counters.port.Deadline;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the changes that were accepted and not yet answered, so that they can be bounded and waited for. */
final class Admission {

    private static final int CLOSED = Integer.MIN_VALUE;

    /** The count, with the sign bit set once closed: one word, so that no call slips in beside {@link #close}. */
    private final AtomicInteger state = new AtomicInteger();

    private final CountDownLatch drained = new CountDownLatch(1);

    /** Takes in some changes, or returns why not. A lone set is taken however large it is. */
    @Nullable
    UnavailableException enter(int changes, int capacity) {
        while (true) {
            int depth = state.get();
            if (depth < 0) {
                return Failures.closed();
            }
            if (depth > 0 && changes > capacity - depth) {
                return Failures.queueFull(capacity);
            }
            if (state.compareAndSet(depth, depth + changes)) {
                return null;
            }
        }
    }

    void leave(int changes) {
        if (state.addAndGet(-changes) == CLOSED) {
            drained.countDown();
        }
    }

    /** Makes a blocking call, if it is taken in. */
    Answer around(int changes, int capacity, Supplier<Answer> call) {
        if (Thread.currentThread().isInterrupted()) {
            return Answer.failed(Failures.interrupted(), 0);
        }
        UnavailableException refusal = enter(changes, capacity);
        if (refusal != null) {
            return Answer.failed(refusal, 0);
        }
        try {
            return call.get();
        } finally {
            leave(changes);
        }
    }

    int depth() {
        return state.get() & ~CLOSED;
    }

    boolean isClosed() {
        return state.get() < 0;
    }

    /** Refuses further changes, and waits for those inside. An interrupt does not cut the wait short. */
    void close(Deadline deadline) {
        if (state.updateAndGet(depth -> depth | CLOSED) == CLOSED) {
            drained.countDown();
        }
        boolean interrupted = false;
        while (drained.getCount() > 0 && !deadline.passed()) {
            try {
                drained.await(deadline.remaining().toNanos(), TimeUnit.NANOSECONDS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
