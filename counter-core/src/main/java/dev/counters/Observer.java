package dev.counters;

import dev.counters.CounterListener.CallResult;
import dev.counters.CounterListener.Mode;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.ConflictException;
import dev.counters.domain.Counter;
import dev.counters.domain.Outcome;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.RefusedException;
import dev.counters.domain.UnavailableException;
import dev.counters.internal.batching.Answer;
import dev.counters.port.Cell;
import dev.counters.port.Result;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens a write's answer for its caller, and tells the log and the listener about it. */
final class Observer {

    private static final System.Logger LOG = System.getLogger(Counters.class.getName());

    private final @Nullable CounterListener listener;

    Observer(@Nullable CounterListener listener) {
        this.listener = listener;
    }

    /** Returns the outcomes, or throws what the caller is due. */
    List<Outcome> outcomes(ChangeSet set, Mode mode, long startNanos, Answer answer) {
        if (listener != null) {
            tell(target -> report(target, set, mode, Duration.ofNanos(System.nanoTime() - startNanos), answer));
        }
        Result result = answer.resultOrThrow();
        if (result instanceof Result.Refused refused) {
            throw new RefusedException(refused.refusal());
        }
        Result.Accepted accepted = (Result.Accepted) result;
        for (Cell cell : accepted.drifted()) {
            LOG.log(
                    Level.WARNING,
                    () -> "The count of " + cell.tally() + " " + cell.id() + " has drifted: it was already 0 when one "
                            + "of its pairs was removed. Run repair() on "
                            + cell.tally().counter());
            drift(cell.tally().counter(), 1);
        }
        return accepted.outcomes();
    }

    void drift(Counter counter, int counts) {
        tell(target -> target.onDrift(counter, counts));
    }

    private void tell(Consumer<CounterListener> event) {
        if (listener == null) {
            return;
        }
        try {
            event.accept(listener);
        } catch (RuntimeException | Error e) {
            // The write is over, and its caller must not take this for its failure.
            LOG.log(Level.WARNING, "The counter listener failed", e);
        }
    }

    private static void report(CounterListener target, ChangeSet set, Mode mode, Duration latency, Answer answer) {
        CallResult result = classify(answer);
        if (set.changes().size() == 1) {
            target.onCall(set.changes().get(0).counter(), result, mode, latency);
        } else {
            set.changes().stream()
                    .map(Change::counter)
                    .distinct()
                    .forEach(counter -> target.onCall(counter, result, mode, latency));
        }
        if (answer.batchSize() > 0) {
            target.onBatch(answer.batchSize());
        }
        if (answer.retries() > 0) {
            target.onRetries(answer.retries());
        }
    }

    private static CallResult classify(Answer answer) {
        if (answer.result() instanceof Result.Accepted accepted) {
            for (Outcome outcome : accepted.outcomes()) {
                if (outcome.replayed() || outcome.changed()) {
                    return outcome.replayed() ? CallResult.REPLAYED : CallResult.CHANGED;
                }
            }
            return CallResult.UNCHANGED;
        }
        RuntimeException failure = answer.failure();
        if (failure == null) {
            return CallResult.REFUSED;
        }
        if (failure instanceof ConflictException) {
            return CallResult.CONFLICT;
        }
        if (failure instanceof UnavailableException) {
            return CallResult.UNAVAILABLE;
        }
        return failure instanceof OutcomeUnknownException ? CallResult.UNKNOWN : CallResult.FAILED;
    }
}
