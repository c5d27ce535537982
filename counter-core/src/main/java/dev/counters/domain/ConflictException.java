package dev.counters.domain;

import org.jspecify.annotations.Nullable;

/**
 * The call lost to other writers, and nothing of it was written. A self-committing call has used up its retries. A
 * joined call is never retried: the caller must roll its transaction back, and may then run it again.
 */
public final class ConflictException extends CounterException {

    private static final long serialVersionUID = 1L;

    /** A conflict that the store reported, or that a check found if the cause is null. */
    public ConflictException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
