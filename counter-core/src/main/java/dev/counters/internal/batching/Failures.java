package dev.counters.internal.batching;

import dev.counters.domain.ConflictException;
import dev.counters.domain.CounterException;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.UnavailableException;
import dev.counters.port.Deadline;
import dev.counters.port.RowsHeldException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The errors that end a call, each worded once. */
final class Failures {

    private Failures() {}

    static UnavailableException closed() {
        return new UnavailableException("This Counters instance is closed; nothing was written", null);
    }

    static UnavailableException interrupted() {
        return new UnavailableException("The calling thread was interrupted; nothing was written", null);
    }

    static UnavailableException cancelled() {
        return new UnavailableException("The call was cancelled; nothing was written", null);
    }

    static UnavailableException queueFull(int capacity) {
        return new UnavailableException(
                "The queue is full at " + capacity + " changes, because calls arrive faster than the store takes "
                        + "them; nothing was written. Keep fewer calls in flight, or raise queueCapacity",
                null);
    }

    static UnavailableException slowLaneFull() {
        return new UnavailableException(
                "Too many calls already wait for rows that another transaction holds; nothing was written", null);
    }

    /** For a call whose time ran out, given what had last stopped it. */
    static CounterException timedOut(Duration timeout, @Nullable RuntimeException obstacle) {
        String lead = "The call could not meet its deadline of " + timeout.toMillis() + " ms";
        if (obstacle instanceof RowsHeldException) {
            return new UnavailableException(
                    lead + ", and nothing was written. " + obstacle.getMessage() + ". If that transaction is the "
                            + "caller's own, join it with counters.within(port.join(..))",
                    obstacle.getCause());
        }
        if (obstacle instanceof ConflictException) {
            return new ConflictException(
                    lead + " because it kept losing to other writers; nothing was written", obstacle);
        }
        return new UnavailableException(
                lead + " because the store was too slow or too busy; nothing was written", null);
    }

    static ConflictException outOfAttempts(int attempts, ConflictException last) {
        return new ConflictException(
                "The call lost to other writers in " + (attempts == 1 ? "its one attempt" : attempts + " attempts")
                        + " (maxAttempts), and nothing was written: " + last.getMessage(),
                last);
    }

    static ConflictException heldInTransaction(RowsHeldException held) {
        return new ConflictException(
                held.getMessage() + ", and the wait ran out: roll the caller's transaction back", held.getCause());
    }

    static OutcomeUnknownException unanswered(@Nullable Throwable cause) {
        return new OutcomeUnknownException(
                "The commit was sent and not confirmed, so the changes may or may not be stored", cause);
    }

    /** The last look, before a commit, at the writing thread and the clock. */
    static void requireCommittable(Deadline deadline) {
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
        if (deadline.passed()) {
            throw new UnavailableException("The deadline passed before the commit; nothing was written", null);
        }
    }

    /** What callers are told of something that a port threw. After the commit began, only its own word is trusted. */
    static RuntimeException of(Throwable thrown, boolean committing) {
        if (committing && !(thrown instanceof CounterException)) {
            return unanswered(thrown);
        }
        return thrown instanceof RuntimeException failure
                ? failure
                : new UnavailableException("The write failed with " + thrown + "; nothing was written", thrown);
    }
}
