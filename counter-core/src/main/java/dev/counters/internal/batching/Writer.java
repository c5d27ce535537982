package dev.counters.internal.batching;

import dev.counters.domain.ChangeSet;
import dev.counters.port.Batch;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.JoinedPort;
import dev.counters.port.PreparedSet;
import dev.counters.port.RowsHeldException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes each call to a port, within a deadline: in a shared batch where that is safe, and otherwise alone. */
public final class Writer {

    private static final System.Logger LOG = System.getLogger(Writer.class.getName());

    /** Time for the calls that end at the very last moment to be answered. */
    private static final Duration CLOSE_MARGIN = Lane.COMMIT_GRACE.plusSeconds(1);

    private final CounterPort port;
    private final Limits limits;
    private final Admission admission = new Admission();
    private final @Nullable GroupCommit groupCommit;

    /** A writer that batches if it is asked to and the port can carry calls to another thread. */
    public Writer(CounterPort port, Limits limits, boolean batch) {
        this.port = port;
        this.limits = limits;
        CallContext context = batch ? port.callContext().orElse(null) : null;
        this.groupCommit = context == null ? null : new GroupCommit(port, context, limits, admission);
        if (batch && context == null) {
            LOG.log(
                    System.Logger.Level.INFO,
                    "Group commit is off, because a tenant or routing key may be bound to the caller's thread. To turn "
                            + "it on, give the port's builder a callContext(..): CallContext.none() if there is none");
        }
    }

    /**
     * Writes a set that commits by itself, and waits for the answer.
     *
     * @param idle a port on a connection that the caller holds, or null
     */
    public Answer write(ChangeSet set, @Nullable CounterPort idle) {
        PreparedSet prepared = port.prepare(set);
        GroupCommit shared = shared();
        if (shared != null) {
            return shared.write(prepared, idle);
        }
        return admission.around(
                set.changes().size(),
                Integer.MAX_VALUE,
                () -> SoloBatch.write(idle == null ? port : idle, prepared, limits, limits.newDeadline()));
    }

    /** Queues a set. The future gets what {@code opener} returns or throws for its answer. */
    public <R> CompletableFuture<R> submit(ChangeSet set, @Nullable CounterPort idle, Function<Answer, R> opener) {
        GroupCommit shared = shared();
        return shared != null
                ? shared.submit(port.prepare(set), opener)
                : SubmittedCall.complete(new CompletableFuture<>(), opener, write(set, idle));
    }

    /** Makes one attempt at a set in the caller's transaction. */
    public Answer writeJoined(ChangeSet set, JoinedPort joined) {
        List<PreparedSet> sets = List.of(joined.prepare(set));
        try {
            return new Answer(
                    run(
                            joined,
                            (own, deadline) ->
                                    own.write(Batch.of(sets, deadline)).get(0)),
                    null,
                    0,
                    0);
        } catch (RuntimeException e) {
            return Answer.failed(e, 0);
        }
    }

    /**
     * Runs one port call on this thread. It is retried unless it is in the caller's transaction.
     *
     * @param callers a port on the caller's transaction or connection, or null for the main port
     */
    public <R> R run(@Nullable CounterPort callers, BiFunction<CounterPort, Deadline, R> step) {
        if (admission.isClosed()) {
            throw Failures.closed();
        }
        Deadline deadline = limits.newDeadline();
        if (callers instanceof JoinedPort) {
            try {
                return step.apply(callers, deadline);
            } catch (RowsHeldException e) {
                throw Failures.heldInTransaction(e);
            }
        }
        return new Retries(limits, deadline).run(() -> step.apply(callers == null ? port : callers, deadline));
    }

    /** How many changes were accepted and are not yet answered. */
    public int depth() {
        return admission.depth();
    }

    /** Refuses new calls and waits for those that were accepted. */
    public void close() {
        admission.close(Deadline.after(limits.timeout().plus(CLOSE_MARGIN)));
        if (groupCommit != null) {
            groupCommit.close();
        }
    }

    /** A port may stop carrying calls between threads at any time, as when a plugin is added to it. */
    private @Nullable GroupCommit shared() {
        return port.callContext().isPresent() ? groupCommit : null;
    }
}
