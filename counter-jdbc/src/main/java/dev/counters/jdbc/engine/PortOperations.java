package dev.counters.jdbc.engine;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import dev.counters.domain.Tally;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.port.Batch;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.JoinedPort;
import dev.counters.port.PreparedSet;
import dev.counters.port.Recount;
import dev.counters.port.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The port's operations, each as one call. The same class serves pooled, borrowed and joined connections. */
class PortOperations implements CounterPort {

    /** The operations in a caller's transaction. */
    static final class Joined extends PortOperations implements JoinedPort {
        Joined(Store store, Calls calls, BooleanSupplier closed) {
            super(store, calls, closed);
        }
    }

    private final Store store;
    private final Calls calls;
    private final BooleanSupplier closed;

    PortOperations(Store store, Calls calls, BooleanSupplier closed) {
        this.store = store;
        this.calls = calls;
        this.closed = closed;
    }

    @Override
    public PreparedSet prepare(ChangeSet set) {
        requireOpen();
        return Preparation.prepare(store, set);
    }

    @Override
    public List<Result> write(Batch batch) {
        return call(batch.deadline(), session -> WritePipeline.write(session, batch));
    }

    @Override
    public <K> Map<K, Long> values(Tally<K> tally, Set<K> ids, Deadline deadline) {
        TallyPlan plan = store.plans().of(tally);
        return ids.isEmpty()
                ? Map.of()
                : call(deadline, session -> new Reads(session).values(plan, tally.idType(), ids));
    }

    @Override
    public <A, T> Set<T> among(Relation<A, T> relation, A actor, Set<T> targets, Deadline deadline) {
        RelationPlan plan = store.plans().of(relation);
        return targets.isEmpty()
                ? Set.of()
                : call(deadline, session -> new Reads(session).among(plan, actor, relation.targetType(), targets));
    }

    @Override
    public <K, O> Slice<O> page(Side<K, O> side, K id, Page page, Deadline deadline) {
        TallyPlan plan = store.plans().of(side);
        return call(deadline, session -> Pages.read(session, plan, side.otherType(), id, page, Lock.NONE));
    }

    @Override
    public <K> Recount<K> recount(Side<K, ?> side, @Nullable K after, int limit, boolean fix, Deadline deadline) {
        TallyPlan plan = store.plans().of(side);
        return plan.count() == null
                ? new Recount<>(0, List.of(), null)
                : call(deadline, session -> new Recounter(session, plan, after).run(side, limit, fix));
    }

    @Override
    public <K, O> Slice<O> pageForRemoval(Side<K, O> side, K id, Page page, Deadline deadline) {
        TallyPlan plan = store.plans().of(side);
        return call(deadline, session -> Removal.page(session, plan, side.otherType(), id, page));
    }

    @Override
    public <K> boolean sweep(Side<K, ?> side, K id, Deadline deadline) {
        TallyPlan plan = store.plans().of(side);
        return plan.requireLink().layout().state() != null
                && call(deadline, session -> Removal.sweep(session, plan, id));
    }

    @Override
    public Optional<CallContext> callContext() {
        return store.tenancy().carrier();
    }

    private <T> T call(Deadline deadline, Calls.Work<T> work) {
        requireOpen();
        return calls.run(deadline, work);
    }

    private void requireOpen() {
        if (closed.getAsBoolean()) {
            throw new UnavailableException("The counter port is closed", null);
        }
    }
}
