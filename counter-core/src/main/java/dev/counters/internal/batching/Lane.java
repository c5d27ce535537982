package dev.counters.internal.batching;

import dev.counters.domain.ConflictException;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.UnavailableException;
import dev.counters.port.Batch;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.Result;
import dev.counters.port.RowsHeldException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Flies the flights of one call context's queue: makes each attempt, and acts on how it ended. */
final class Lane {

    /** How long past its deadline a call waits for a commit that is already on its way. */
    static final Duration COMMIT_GRACE = Duration.ofMillis(200);

    private static final System.Logger LOG = System.getLogger(Lane.class.getName());
    private static final int CONFLICTS_BEFORE_SPLIT = 4;
    private static final int SLOW_LANE_BACKOFF = 4;

    private final CounterPort port;
    private final CallContext context;
    private final String contextName;
    private final Limits limits;
    private final Executor threads;
    private final Completions completions;
    private final CallQueue queue;
    private final Runnable dispatch = this::dispatch;

    Lane(CounterPort port, CallContext context, String name, Limits limits, Executor threads, Completions completions) {
        this.port = port;
        this.context = context;
        this.contextName = name;
        this.limits = limits;
        this.threads = threads;
        this.completions = completions;
        this.queue = new CallQueue(limits.maxBatches(), limits.capacity() / 2);
    }

    CallQueue queue() {
        return queue;
    }

    /**
     * Takes a call in. If it is alone, its first attempt is made here and now.
     *
     * @param own the port that this thread would write on, or null if it must not write
     */
    void add(Call call, @Nullable CounterPort own) {
        Flight flight;
        try {
            flight = queue.add(call, own != null);
        } catch (UnavailableException full) {
            fail(List.of(call), refused -> full);
            return;
        }
        if (flight != null && own != null && flight.kind == Flight.Kind.LONE) {
            try {
                fly(flight, call.deadline, own::write);
            } finally {
                launch(queue.next(flight));
            }
        } else {
            launch(flight);
        }
    }

    /** Ends a call at its deadline, or a little later if it is committing. Until it has ended, call this again. */
    void expire(Call call) {
        if (queue.withdraw(call)) {
            fail(List.of(call), late -> Failures.timedOut(limits.timeout(), late.obstacle));
        } else if (call.deadline.isBefore(Deadline.after(COMMIT_GRACE.negated())) && queue.abandon(call)) {
            fail(List.of(call), late -> Failures.unanswered(null));
        }
    }

    /** Ends every call that has no more than the given time left. */
    void expireAll(Duration left) {
        Deadline horizon = Deadline.after(left);
        queue.oldestWhile(call -> call.deadline.isBefore(horizon)).forEach(this::expire);
    }

    private void dispatch() {
        launch(queue.start());
    }

    /** Gives a flight to a library thread, and likewise any other that is due. */
    private void launch(@Nullable Flight first) {
        Flight flight = first;
        while (flight != null) {
            Flight launched = flight;
            try {
                threads.execute(() -> work(launched));
                flight = queue.start();
            } catch (RuntimeException | Error noThread) {
                queue.claim(launched);
                fail(
                        queue.finish(launched),
                        call -> new UnavailableException(
                                "No thread could be started to write the batch; nothing was written", noThread));
                flight = queue.next(launched);
            }
        }
    }

    private void work(Flight first) {
        for (Flight flight = first; flight != null; flight = queue.next(flight)) {
            // A port may leave the flag set, and nothing asks this thread to stop by it.
            Thread.interrupted();
            dispatch();
            fly(flight, limits.newDeadline(), batch -> context.call(contextName, () -> port.write(batch)));
        }
    }

    /** Makes one attempt, and lands the flight whatever happens. */
    private void fly(Flight flight, Deadline deadline, Function<Batch, List<Result>> write) {
        Attempt attempt = new Attempt(queue, flight, deadline, dispatch);
        long start = System.nanoTime();
        List<Result> results;
        try {
            results = write.apply(attempt);
            int sets = attempt.claimEarly().size();
            if (results.size() != sets) {
                throw new IllegalStateException("The port gave " + results.size() + " results for " + sets + " sets");
            }
        } catch (Throwable thrown) {
            // If the store was never reached, the failure belongs to the calls that would have been written.
            attempt.claimEarly();
            recover(flight, attempt, Failures.of(thrown, attempt.isCommitting()), System.nanoTime() - start);
            if (thrown instanceof Error) {
                LOG.log(Level.ERROR, "A write of counters failed with an error", thrown);
            }
            return;
        }
        deliver(queue.finish(flight), results);
    }

    private void deliver(List<@Nullable Call> calls, List<Result> results) {
        Regroup regroup = calls.size() > 1 ? new Regroup() : null;
        int batchSize = calls.size();
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            if (call != null) {
                call.answer(new Answer(results.get(i), null, call.retries, batchSize), regroup);
                batchSize = 0;
            }
        }
        completions.flush();
        if (regroup != null) {
            regroup.await();
        }
    }

    private void recover(Flight flight, Attempt attempt, RuntimeException failure, long nanosTaken) {
        if (attempt.wasAborted()) {
            queue.release(flight, false);
            shedIfOverloaded(flight, nanosTaken);
        } else if (failure instanceof ConflictException conflict) {
            boolean split = attempt.attempt() >= CONFLICTS_BEFORE_SPLIT;
            fail(
                    queue.releaseAfterConflict(flight, conflict, limits.maxAttempts(), split),
                    call -> Failures.outOfAttempts(call.conflicts, conflict));
            Backoff.pause(attempt.attempt(), attempt.deadline());
        } else if (failure instanceof RowsHeldException report) {
            fail(queue.releaseAfterWait(flight, report), call -> Failures.slowLaneFull());
            if (flight.isSlow()) {
                // Calls that were only caught beside the blocked ones get the rows before the slow lane does again.
                dispatch();
                Backoff.pause(SLOW_LANE_BACKOFF, attempt.deadline());
            }
        } else if (failure instanceof UnavailableException) {
            fail(
                    queue.finish(flight),
                    call -> call.obstacle != null && call.deadline.passed()
                            ? Failures.timedOut(limits.timeout(), call.obstacle)
                            : failure);
            shedIfOverloaded(flight, nanosTaken);
        } else if (failure instanceof OutcomeUnknownException || flight.calls.size() == 1) {
            fail(queue.finish(flight), call -> failure);
        } else {
            queue.release(flight, true);
        }
    }

    /**
     * Under overload the oldest calls are always about to expire, and each that does undoes its batch. So after one
     * has, the calls that would not outlast the next attempt end now, and the rest get through.
     */
    private void shedIfOverloaded(Flight flight, long nanosTaken) {
        if (flight.calls.stream().anyMatch(call -> call.deadline.passed())) {
            expireAll(Duration.ofNanos(Math.min(2 * nanosTaken, limits.timeout().toNanos() / 10)));
        }
    }

    private void fail(List<? extends @Nullable Call> calls, Function<Call, RuntimeException> failure) {
        for (Call call : calls) {
            if (call != null) {
                call.answer(Answer.failed(failure.apply(call), call.retries), null);
            }
        }
        completions.flush();
    }
}
