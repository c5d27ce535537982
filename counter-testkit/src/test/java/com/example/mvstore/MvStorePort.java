package com.example.mvstore;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.Counter;
import dev.counters.domain.Drift;
import dev.counters.domain.MappingException;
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
import dev.counters.port.Decision;
import dev.counters.port.Pair;
import dev.counters.port.PreparedSet;
import dev.counters.port.Recount;
import dev.counters.port.Result;
import dev.counters.port.RowId;
import dev.counters.port.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.h2.mvstore.MVStore;

/**
 * A sample adapter: counters in MVStore, the sorted key-value store inside H2. It uses only the library's public types.
 * An MVStore has one open version for all its users, so they take turns under one lock.
 */
public final class MvStorePort implements CounterPort {
    private final MvData data;
    private final Lock lock;
    private final List<Counter> counters;

    /**
     * A port on a store that does not commit by itself.
     *
     * @param lock the one that every user of the store takes
     * @param keptElsewhere the sides on which any id exists
     */
    public MvStorePort(MVStore store, Lock lock, List<Counter> counters, Set<Tally<?>> keptElsewhere) {
        this.data = new MvData(store, Set.copyOf(keptElsewhere));
        this.lock = lock;
        this.counters = List.copyOf(counters);
    }

    @Override
    public PreparedSet prepare(ChangeSet set) {
        set.changes().forEach(change -> requireMapped(change.counter()));
        return PreparedSet.of(set, List.of(new RowId("mvstore", "all")));
    }

    @Override
    public List<Result> write(Batch batch) {
        return locked(batch.deadline(), () -> {
            List<ChangeSet> sets = batch.claim().stream().map(PreparedSet::set).toList();
            Decision decision = Rules.decide(sets, data);
            batch.committing();
            data.commit(decision);
            return decision.results();
        });
    }

    @Override
    public <K> Map<K, Long> values(Tally<K> tally, Set<K> ids, Deadline deadline) {
        requireMapped(tally.counter());
        return locked(deadline, () -> {
            Map<K, Long> values = new HashMap<>();
            ids.forEach(id -> data.entry(tally, id).value().ifPresent(value -> values.put(id, value)));
            return values;
        });
    }

    @Override
    public <A, T> Set<T> among(Relation<A, T> relation, A actor, Set<T> targets, Deadline deadline) {
        requireMapped(relation);
        return locked(
                deadline,
                () -> targets.stream()
                        .filter(target -> data.isPresent(new Pair(relation, actor, target)))
                        .collect(Collectors.toSet()));
    }

    @Override
    public <K, O> Slice<O> page(Side<K, O> side, K id, Page page, Deadline deadline) {
        requireMapped(side.relation());
        String after = page.cursor() == null ? null : Keys.idIn(page.cursor());
        List<O> found = locked(
                deadline,
                () -> data.others(side, id, after).limit(page.size() + 1).toList());
        if (found.size() <= page.size()) {
            return new Slice<>(found, Optional.empty());
        }
        String cursor = Keys.cursorAfter(found.get(page.size() - 1));
        return new Slice<>(found.subList(0, page.size()), Optional.of(Page.after(cursor, page.size())));
    }

    @Override
    public <K> Recount<K> recount(Side<K, ?> side, K after, int limit, boolean fix, Deadline deadline) {
        requireMapped(side.relation());
        return locked(deadline, () -> {
            List<K> ids =
                    data.ids(side, Objects.toString(after, null)).limit(limit).toList();
            List<Drift> drift = ids.stream()
                    .map(id -> new Drift(
                            side,
                            id,
                            data.entry(side, id).value().orElseThrow(),
                            data.others(side, id, null).count()))
                    .filter(count -> count.stored() != count.actual())
                    .toList();
            if (fix) {
                data.correct(drift);
            }
            return new Recount<>(ids.size(), drift, ids.size() < limit ? null : ids.get(limit - 1));
        });
    }

    @Override
    public Optional<CallContext> callContext() {
        return Optional.of(CallContext.none());
    }

    private void requireMapped(Counter counter) {
        if (!counters.contains(counter)) {
            throw new MappingException("'" + counter + "' is not mapped", "Pass it to the MvStorePort's constructor");
        }
    }

    private <T> T locked(Deadline deadline, Supplier<T> work) {
        try {
            if (!lock.tryLock(deadline.remaining().toNanos(), TimeUnit.NANOSECONDS)) {
                throw new UnavailableException("The store stayed locked until the deadline", null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException("The call was interrupted while it waited for the store", e);
        }
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
