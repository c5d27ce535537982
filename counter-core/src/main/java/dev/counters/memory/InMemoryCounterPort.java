package dev.counters.memory;

import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Counter;
import dev.counters.domain.IdType;
import dev.counters.domain.MappingException;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.domain.RelationChange;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import dev.counters.domain.Tally;
import dev.counters.domain.UnavailableException;
import dev.counters.port.Batch;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.Decision;
import dev.counters.port.Entry;
import dev.counters.port.Pair;
import dev.counters.port.PreparedSet;
import dev.counters.port.Recount;
import dev.counters.port.Result;
import dev.counters.port.RowId;
import dev.counters.port.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A port that keeps everything in one JVM's memory, for applications' tests. It follows the same {@link Rules} as
 * every other port, and keeps a count on both sides of a relation. Every id exists, with a value of 0, until
 * {@link #exists} says which do. Once keys are kept for as long as the port is.
 */
public final class InMemoryCounterPort implements CounterPort {

    private final Set<Counter> mapped;
    private final MemoryStore store = new MemoryStore();
    private final Lock lock = new ReentrantLock();
    private volatile boolean closed;

    /** A port for the given counters only, or for any counter if none is given. */
    public InMemoryCounterPort(Counter... counters) {
        this.mapped = Set.copyOf(Arrays.asList(counters));
    }

    /** Says that these ids exist and are eligible. From now on, ids of this side or amount that were not named do not. */
    public <K> InMemoryCounterPort exists(Tally<K> tally, Collection<? extends K> ids) {
        return seed(() -> {
            store.ledger(tally).refuseOtherIds();
            ids.forEach(id -> store.ledger(tally).setStatus(IdType.require(tally, id), Entry.Status.ELIGIBLE));
        });
    }

    /** Makes one id eligible, not eligible or missing. Its pairs stay. */
    public <K> InMemoryCounterPort setStatus(Tally<K> tally, K id, Entry.Status status) {
        return seed(() -> store.ledger(tally).setStatus(IdType.require(tally, id), status));
    }

    /** Stores a value or a count as it is, past every rule. */
    public <K> InMemoryCounterPort setValue(Tally<K> tally, K id, long value) {
        return seed(() -> store.ledger(tally).setValue(IdType.require(tally, id), value));
    }

    /** Stores a pair and leaves its counts as they are, which makes them drift. */
    public <A, T> InMemoryCounterPort insertPair(Relation<A, T> relation, A actor, T target) {
        return seed(() -> store.insert(new Pair(
                relation, IdType.require(relation.actorSide(), actor), IdType.require(relation.targetSide(), target))));
    }

    /** The stored value or count; 0 if there is none. */
    public <K> long storedValue(Tally<K> tally, K id) {
        return locked(() -> store.ledger(tally).value(id));
    }

    /** The stored pairs, oldest first. */
    public List<Pair> storedPairs(Relation<?, ?> relation) {
        return locked(() -> store.pairs(relation));
    }

    @Override
    public PreparedSet prepare(ChangeSet set) {
        List<RowId> rows = new ArrayList<>();
        for (Change change : set.changes()) {
            requireMapped(change.counter());
            String name = change.counter().name();
            if (change instanceof RelationChange pair) {
                rows.add(new RowId(name + " actor", pair.actor()));
                rows.add(new RowId(name + " target", pair.target()));
            } else {
                rows.add(new RowId(name, ((AmountChange) change).id()));
            }
        }
        return PreparedSet.of(set, rows);
    }

    @Override
    public List<Result> write(Batch batch) {
        requireOpen();
        return locked(() -> {
            Decision decision =
                    Rules.decide(batch.claim().stream().map(PreparedSet::set).toList(), store);
            batch.committing();
            store.write(decision);
            return decision.results();
        });
    }

    @Override
    public <K> Map<K, Long> values(Tally<K> tally, Set<K> ids, Deadline deadline) {
        return use(tally.counter(), () -> {
            Map<K, Long> values = new HashMap<>();
            ids.forEach(id -> store.entry(tally, id).value().ifPresent(value -> values.put(id, value)));
            return values;
        });
    }

    @Override
    public <A, T> Set<T> among(Relation<A, T> relation, A actor, Set<T> targets, Deadline deadline) {
        return use(
                relation,
                () -> targets.stream()
                        .filter(target -> store.isPresent(new Pair(relation, actor, target)))
                        .collect(Collectors.toSet()));
    }

    @Override
    public <K, O> Slice<O> page(Side<K, O> side, K id, Page page, Deadline deadline) {
        return use(side.relation(), () -> store.page(side, id, page));
    }

    @Override
    public <K> Recount<K> recount(Side<K, ?> side, @Nullable K after, int limit, boolean fix, Deadline deadline) {
        return use(side.relation(), () -> store.recount(side, after, limit, fix));
    }

    @Override
    public Optional<CallContext> callContext() {
        return Optional.of(CallContext.none());
    }

    @Override
    public void close() {
        closed = true;
    }

    private void requireMapped(Counter counter) {
        if (!mapped.isEmpty() && !mapped.contains(counter)) {
            throw new MappingException(
                    "'" + counter + "' is not mapped by this port",
                    "Pass it to the constructor of InMemoryCounterPort");
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new UnavailableException("The port is closed", null);
        }
    }

    private <R> R use(Counter counter, Supplier<R> work) {
        requireMapped(counter);
        requireOpen();
        return locked(work);
    }

    private InMemoryCounterPort seed(Runnable change) {
        return locked(() -> {
            change.run();
            return this;
        });
    }

    private <R> R locked(Supplier<R> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
