package dev.counters.domain;

import org.jspecify.annotations.Nullable;

/**
 * The commit was sent and its answer never came, so the changes may or may not be stored. It is safe to repeat a
 * relation's {@code add} or {@code remove}, or a set with a once key. It is not safe to repeat a toggle, or a change to
 * an amount that has no key.
 */
public final class OutcomeUnknownException extends CounterException {

    private static final long serialVersionUID = 1L;

    /** With the error that caused it, if there is one. */
    public OutcomeUnknownException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
