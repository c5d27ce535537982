package dev.counters.testkit;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import dev.counters.domain.Tally;
import dev.counters.port.Batch;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import dev.counters.port.Recount;
import dev.counters.port.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Another instance on the same store. Closing it leaves the store open. */
class ForwardingPort implements CounterPort {
    private final CounterPort port;

    ForwardingPort(CounterPort port) {
        this.port = port;
    }

    @Override
    public PreparedSet prepare(ChangeSet set) {
        return port.prepare(set);
    }

    @Override
    public List<Result> write(Batch batch) {
        return port.write(batch);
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
    public <K> Recount<K> recount(Side<K, ?> side, K after, int limit, boolean fix, Deadline deadline) {
        return port.recount(side, after, limit, fix, deadline);
    }

    @Override
    public Optional<CallContext> callContext() {
        return port.callContext();
    }
}
