package dev.counters.domain;

import org.jspecify.annotations.Nullable;

/**
 * The call was given up before its commit was sent: its deadline passed, its thread was interrupted, the queue was
 * full, the store could not be reached, or the library was closed. Nothing was written, nor will be later.
 */
public final class UnavailableException extends CounterException {

    private static final long serialVersionUID = 1L;

    /** With the error that caused it, if there is one. */
    public UnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
