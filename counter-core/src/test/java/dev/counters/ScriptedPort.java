package dev.counters;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import dev.counters.domain.Tally;
import dev.counters.memory.InMemoryCounterPort;
import dev.counters.port.Batch;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.JoinedPort;
import dev.counters.port.PreparedSet;
import dev.counters.port.Recount;
import dev.counters.port.Result;
import dev.counters.port.RowId;
import dev.counters.port.RowsHeldException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** An in-memory port whose writes a test can watch, hold up and fail. */
final class ScriptedPort implements CounterPort {

    /** Stands in for one write. */
    interface Script {
        List<Result> write(Batch batch);
    }

    record Commit(List<ChangeSet> sets, Thread thread) {}

    final InMemoryCounterPort store = new InMemoryCounterPort();
    final List<Commit> commits = Collections.synchronizedList(new ArrayList<>());
    final AtomicInteger attempts = new AtomicInteger();

    /** The rows that some other transaction holds. */
    final Set<RowId> held = ConcurrentHashMap.newKeySet();

    volatile Optional<CallContext> context = Optional.of(CallContext.none());

    private final Queue<Script> next = new ConcurrentLinkedQueue<>();
    private volatile Script usual = this::commit;

    /** Scripts one write, after those that are already scripted. */
    void once(Script script) {
        next.add(script);
    }

    void always(Script script) {
        usual = script;
    }

    /** Scripts a write that waits at the gate for its connection. */
    void stopBeforeClaim(Gate gate) {
        once(batch -> {
            gate.pass();
            return usual.write(batch);
        });
    }

    /** Scripts a write that waits at the gate with its sets, before its commit. */
    void stopAfterClaim(Gate gate) {
        once(batch -> {
            batch.claim();
            gate.pass();
            return usual.write(batch);
        });
    }

    /** Scripts a write that waits at the gate for the answer to its commit. */
    void stopInCommit(Gate gate) {
        once(batch -> {
            List<Result> results = commit(batch);
            gate.pass();
            return results;
        });
    }

    List<Result> commit(Batch batch) {
        Set<RowId> blocked = batch.claim().stream()
                .flatMap(set -> set.exclusive().stream())
                .filter(held::contains)
                .collect(Collectors.toSet());
        if (!blocked.isEmpty()) {
            throw new RowsHeldException(blocked, null);
        }
        List<Result> results = store.write(batch);
        if (!results.isEmpty()) {
            commits.add(new Commit(batch.claim().stream().map(PreparedSet::set).toList(), Thread.currentThread()));
        }
        return results;
    }

    List<Integer> batchSizes() {
        return List.copyOf(commits).stream().map(commit -> commit.sets().size()).toList();
    }

    @Override
    public PreparedSet prepare(ChangeSet set) {
        return store.prepare(set);
    }

    @Override
    public List<Result> write(Batch batch) {
        attempts.incrementAndGet();
        return Objects.requireNonNullElse(next.poll(), usual).write(batch);
    }

    @Override
    public <K> Map<K, Long> values(Tally<K> tally, Set<K> ids, Deadline deadline) {
        return store.values(tally, ids, deadline);
    }

    @Override
    public <A, T> Set<T> among(Relation<A, T> relation, A actor, Set<T> targets, Deadline deadline) {
        return store.among(relation, actor, targets, deadline);
    }

    @Override
    public <K, O> Slice<O> page(Side<K, O> side, K id, Page page, Deadline deadline) {
        return store.page(side, id, page, deadline);
    }

    @Override
    public <K> Recount<K> recount(Side<K, ?> side, K after, int limit, boolean fix, Deadline deadline) {
        return store.recount(side, after, limit, fix, deadline);
    }

    @Override
    public Optional<CallContext> callContext() {
        return context;
    }

    /** This port as a caller's transaction. */
    JoinedPort joined() {
        return (JoinedPort) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {JoinedPort.class}, (proxy, method, arguments) -> {
                    try {
                        return method.invoke(this, arguments);
                    } catch (java.lang.reflect.InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
