package dev.counters.redis;

import dev.counters.domain.UnavailableException;
import dev.counters.port.Deadline;
import dev.counters.port.RowId;
import dev.counters.port.RowsHeldException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.redisson.api.RedissonClient;
import org.redisson.client.RedisException;
import org.redisson.client.RedisTimeoutException;

/**
 * The locks of one write. All are asked for at once, without waiting, so that many rows do not cost a round trip each.
 * If one is taken, those after it are given back before it is waited for: a writer waits only while it holds nothing
 * later in the order, so writers cannot deadlock.
 */
final class RowLocks implements AutoCloseable {

    private static final System.Logger LOG = System.getLogger(RowLocks.class.getName());

    /** The longest that the answer to a write waits for its locks to be released. */
    private static final Duration RELEASE_WAIT = Duration.ofMillis(500);

    private final RedissonClient redisson;
    private final Deadline deadline;
    private final List<LockRequest> requests = new ArrayList<>();

    RowLocks(RedissonClient redisson, Deadline deadline) {
        this.redisson = redisson;
        this.deadline = deadline;
    }

    /**
     * Takes the lock of every key.
     *
     * @throws RowsHeldException if another writer kept one for longer than {@code lockWait}
     * @throws UnavailableException if Redis failed or did not answer by the deadline
     */
    void acquire(SortedMap<String, Set<RowId>> rowsByKey, Duration lockWait) {
        List<String> keys = List.copyOf(rowsByKey.keySet());
        try {
            List<String> taken = takeFreeOnesFirst(keys);
            Deadline patience = Deadline.after(shorter(lockWait, deadline.remaining()));
            while (!taken.isEmpty()) {
                if (!waitFor(taken.get(0), patience)) {
                    throw new RowsHeldException(
                            taken.stream()
                                    .map(rowsByKey::get)
                                    .flatMap(Set::stream)
                                    .collect(Collectors.toSet()),
                            null);
                }
                taken = takeFreeOnesFirst(keys.subList(requests.size(), keys.size()));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException("Interrupted while waiting for a Redis lock; nothing was written", e);
        } catch (TimeoutException e) {
            throw new UnavailableException("Redis did not answer by the deadline; nothing was written", e);
        } catch (ExecutionException | RedisException e) {
            Throwable cause = e instanceof ExecutionException ? e.getCause() : e;
            throw new UnavailableException("A Redis lock could not be taken, and nothing was written: " + cause, cause);
        }
    }

    /** Keeps the locks up to the first that someone else has, and returns the keys of all that someone else has. */
    private List<String> takeFreeOnesFirst(List<String> keys)
            throws InterruptedException, ExecutionException, TimeoutException {
        int first = requests.size();
        keys.forEach(key -> requests.add(new LockRequest(redisson.getLock(key), Duration.ZERO)));
        List<String> taken = new ArrayList<>();
        int kept = first;
        for (int i = 0; i < keys.size(); i++) {
            if (!requests.get(first + i).isGrantedWithin(deadline.remaining())) {
                taken.add(keys.get(i));
            } else if (taken.isEmpty()) {
                kept++;
            }
        }
        releaseFrom(kept);
        return taken;
    }

    private boolean waitFor(String key, Deadline patience) throws InterruptedException, ExecutionException {
        if (patience.passed()) {
            return false;
        }
        LockRequest request = new LockRequest(redisson.getLock(key), patience.remaining());
        requests.add(request);
        try {
            // Redisson's own timer is too coarse to end so short a wait.
            return request.isGrantedWithin(patience.remaining());
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RedisTimeoutException) {
                return false; // The wait ran out while Redisson was still subscribing to the lock's channel.
            }
            throw e;
        }
    }

    /** Never throws: the write may have committed, and a lock that is not released runs out with its lease. */
    @Override
    public void close() {
        releaseFrom(0);
    }

    private void releaseFrom(int index) {
        List<LockRequest> released = requests.subList(index, requests.size());
        List<CompletableFuture<?>> due = new ArrayList<>();
        for (LockRequest request : released) {
            boolean answered = request.isAnswered();
            CompletableFuture<?> release = request.release();
            if (answered) {
                due.add(release);
            }
        }
        released.clear();
        try {
            // Without this wait, the same writer's next batch would find its own locks still taken.
            CompletableFuture.allOf(due.toArray(CompletableFuture<?>[]::new))
                    .get(shorter(RELEASE_WAIT, deadline.remaining()).toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (TimeoutException ignored) {
            // The release goes on without anyone waiting for it.
        } catch (ExecutionException e) {
            LOG.log(
                    Level.WARNING,
                    () -> "A Redis lock was lost or could not be released, which changes no count: " + e.getCause());
        }
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }
}
