package dev.counters.domain;

import org.jspecify.annotations.Nullable;

/** The root of this library's errors. Each subclass says whether anything was written. */
public abstract class CounterException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    /** For the subclasses. */
    protected CounterException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
