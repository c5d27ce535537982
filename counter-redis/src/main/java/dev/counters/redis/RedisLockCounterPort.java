package dev.counters.redis;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import dev.counters.domain.Tally;
import dev.counters.domain.UnavailableException;
import dev.counters.port.Batch;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.JoinedPort;
import dev.counters.port.PreparedSet;
import dev.counters.port.Recount;
import dev.counters.port.Result;
import dev.counters.port.RowId;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.redisson.api.RedissonClient;

/**
 * Takes a Redisson lock for each counted row before a write, and releases it after the commit or rollback, so that
 * JVMs wait for each other in Redis and not on database connections.
 *
 * <p>The port inside still keeps every promise by itself, so a lost lease or a restart of Redis cannot make a count
 * wrong. While Redis cannot be reached, writes end in {@link UnavailableException} and write nothing. Reads, repairs
 * and joined calls take no lock.
 */
public final class RedisLockCounterPort implements CounterPort {

    /** What the keys of the locks start with, unless another prefix is given. */
    public static final String DEFAULT_KEY_PREFIX = "counters:lock:";

    private final CounterPort port;
    private final RedissonClient redisson;
    private final String keyPrefix;

    private RedisLockCounterPort(CounterPort port, RedissonClient redisson, String keyPrefix) {
        if (port == null || redisson == null || keyPrefix == null) {
            throw new IllegalArgumentException(
                    "Redis locks need a port, a Redisson client and a key prefix, but one is null");
        }
        if (port instanceof JoinedPort) {
            throw new IllegalArgumentException("A joined port takes no Redis locks, since they would be released "
                    + "before the caller's commit: pass it to within(..) as it is");
        }
        if (keyPrefix.contains("{") || keyPrefix.contains("}")) {
            throw new IllegalArgumentException("The key prefix '" + keyPrefix
                    + "' has a brace, which Redis Cluster takes for the choice of a slot: leave braces out");
        }
        this.port = port;
        this.redisson = redisson;
        this.keyPrefix = keyPrefix;
    }

    /** Locks around the port, under {@link #DEFAULT_KEY_PREFIX}. */
    public static RedisLockCounterPort around(CounterPort port, RedissonClient redisson) {
        return around(port, redisson, DEFAULT_KEY_PREFIX);
    }

    /** Locks around the port. Every JVM that writes to one database should use the same prefix. */
    public static RedisLockCounterPort around(CounterPort port, RedissonClient redisson, String keyPrefix) {
        return new RedisLockCounterPort(port, redisson, keyPrefix);
    }

    @Override
    public List<Result> write(Batch batch) {
        List<PreparedSet> sets = batch.claimEarly();
        try (RowLocks locks = new RowLocks(redisson, batch.deadline())) {
            locks.acquire(keysOf(sets), batch.lockWait());
            return port.write(batch);
        }
    }

    private SortedMap<String, Set<RowId>> keysOf(List<PreparedSet> sets) {
        String context = port.callContext().map(CallContext::current).orElse("");
        String scope = context.isEmpty() ? "" : context + ":";
        SortedMap<String, Set<RowId>> keys = new TreeMap<>();
        sets.stream().flatMap(set -> set.exclusive().stream()).distinct().forEach(row -> {
            // Redisson derives further keys from this one, and a stray brace would send them to another slot.
            String name = (scope + row).replace("{", "%7B").replace("}", "%7D");
            keys.computeIfAbsent(keyPrefix + name, key -> new HashSet<>()).add(row);
        });
        return keys;
    }

    @Override
    public PreparedSet prepare(ChangeSet set) {
        return port.prepare(set);
    }

    @Override
    public <K> Map<K, Long> values(Tally<K> tally, Set<K> ids, Deadline deadline) {
        return port.values(tally, ids, deadline);
    }

    @Override
    public <A, T> Set<T> among(Relation<A, T> relation, A actor, Set<T> targets, Deadline deadline) {
        return port.among(relation, actor, targets, deadline);
    }

    @Override
    public <K, O> Slice<O> page(Side<K, O> side, K id, Page page, Deadline deadline) {
        return port.page(side, id, page, deadline);
    }

    @Override
    public <K> Recount<K> recount(Side<K, ?> side, @Nullable K after, int limit, boolean fix, Deadline deadline) {
        return port.recount(side, after, limit, fix, deadline);
    }

    @Override
    public <K, O> Slice<O> pageForRemoval(Side<K, O> side, K id, Page page, Deadline deadline) {
        return port.pageForRemoval(side, id, page, deadline);
    }

    @Override
    public <K> boolean sweep(Side<K, ?> side, K id, Deadline deadline) {
        return port.sweep(side, id, deadline);
    }

    @Override
    public Optional<CallContext> callContext() {
        return port.callContext();
    }

    /** Closes the port inside, and leaves the Redisson client open. */
    @Override
    public void close() {
        port.close();
    }
}
