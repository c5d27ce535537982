package dev.counters.jdbc.engine;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.Counter;
import dev.counters.domain.MappingException;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import dev.counters.domain.Tally;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.PortSettings;
import dev.counters.jdbc.spi.RunnerSource;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.jdbc.spi.ThreadBinding;
import dev.counters.port.Batch;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.JoinedPort;
import dev.counters.port.PreparedSet;
import dev.counters.port.Recount;
import dev.counters.port.Result;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A port over SQL tables. An adapter extends it with a way to get a {@link SqlRunner}, and inherits all of the SQL: the
 * schema check, the write pipeline, the strategies, the dialects, and the upkeep of deferred counts and once keys.
 */
public abstract class SqlCounterPort implements CounterPort {

    private final Store store;
    private final Connections connections;
    private final PortOperations pooled;
    private final Upkeep upkeep;
    private final AtomicBoolean closed = new AtomicBoolean();

    /**
     * Checks the mapping against the database, and starts the background work.
     *
     * @param own gives runners that commit by themselves, on connections of their own
     * @param binding what the adapter knows, at any moment, of state that is bound to callers' threads
     * @throws MappingException if the mapping cannot keep the promises
     * @throws UnavailableException if the database cannot be reached
     */
    protected SqlCounterPort(
            Mapping mapping, PortSettings settings, RunnerSource own, Supplier<ThreadBinding> binding) {
        this.store = Startup.check(mapping, settings, own, new Tenancy(settings.callContext(), binding));
        this.connections = new Connections(own, store.tenancy());
        Calls calls = Calls.pooled(store, connections);
        this.pooled = new PortOperations(store, calls, closed::get);
        this.upkeep = new Upkeep(store, calls);
        upkeep.start();
    }

    /** This port inside a caller's transaction, which the source's runners have joined. */
    protected final JoinedPort joined(RunnerSource source) {
        return new PortOperations.Joined(store, Calls.onCallers(store, source, true), closed::get);
    }

    /** This port, committing by itself on a connection that the caller holds idle. */
    protected final CounterPort borrowed(RunnerSource source) {
        return new PortOperations(store, Calls.onCallers(store, source, false), closed::get);
    }

    /** The counters that this port maps. */
    public final Set<Counter> counters() {
        return store.plans().counters();
    }

    /**
     * At most how far the columns of deferred counts trail their pairs: the time since a moment whose deltas are all
     * known to be folded. It is zero while folds find nothing to do.
     */
    public final Duration deferredLag() {
        return upkeep.lag();
    }

    @Override
    public final PreparedSet prepare(ChangeSet set) {
        return pooled.prepare(set);
    }

    @Override
    public final List<Result> write(Batch batch) {
        return pooled.write(batch);
    }

    @Override
    public final <K> Map<K, Long> values(Tally<K> tally, Set<K> ids, Deadline deadline) {
        return pooled.values(tally, ids, deadline);
    }

    @Override
    public final <A, T> Set<T> among(Relation<A, T> relation, A actor, Set<T> targets, Deadline deadline) {
        return pooled.among(relation, actor, targets, deadline);
    }

    @Override
    public final <K, O> Slice<O> page(Side<K, O> side, K id, Page page, Deadline deadline) {
        return pooled.page(side, id, page, deadline);
    }

    @Override
    public final <K> Recount<K> recount(Side<K, ?> side, @Nullable K after, int limit, boolean fix, Deadline deadline) {
        return pooled.recount(side, after, limit, fix, deadline);
    }

    @Override
    public final <K, O> Slice<O> pageForRemoval(Side<K, O> side, K id, Page page, Deadline deadline) {
        return pooled.pageForRemoval(side, id, page, deadline);
    }

    @Override
    public final <K> boolean sweep(Side<K, ?> side, K id, Deadline deadline) {
        return pooled.sweep(side, id, deadline);
    }

    @Override
    public final Optional<CallContext> callContext() {
        return pooled.callContext();
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            upkeep.close();
            connections.close();
        }
    }
}
