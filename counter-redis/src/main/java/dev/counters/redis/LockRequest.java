package dev.counters.redis;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.redisson.api.RLock;

/** One request for one lock. Its lease is left to Redisson's watchdog, which renews it for as long as it is held. */
final class LockRequest {

    private static final long WATCHDOG_LEASE = -1;

    private final RLock lock;

    /**
     * Stands where Redisson expects a thread's id. A release can arrive late, and under a thread's own id it would then
     * free that thread's next lock. It is negative so as to differ from real threads.
     */
    private final long owner = ThreadLocalRandom.current().nextLong(Long.MIN_VALUE, -1);

    private final CompletableFuture<Boolean> granted;

    LockRequest(RLock lock, Duration wait) {
        this.lock = lock;
        this.granted = (wait.isZero()
                        ? lock.tryLockAsync(owner)
                        : lock.tryLockAsync(wait.toMillis() + 1, WATCHDOG_LEASE, TimeUnit.MILLISECONDS, owner))
                .toCompletableFuture();
    }

    boolean isGrantedWithin(Duration time) throws InterruptedException, ExecutionException, TimeoutException {
        return granted.get(time.toNanos(), TimeUnit.NANOSECONDS);
    }

    boolean isAnswered() {
        return granted.isDone() && !granted.isCompletedExceptionally();
    }

    /** Gives the lock back once the request is answered. One that failed may have been granted all the same. */
    CompletableFuture<?> release() {
        return granted.exceptionally(failure -> true)
                .thenCompose(held -> held ? lock.unlockAsync(owner) : CompletableFuture.completedFuture(null));
    }
}
