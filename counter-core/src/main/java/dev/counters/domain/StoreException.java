package dev.counters.domain;

import org.jspecify.annotations.Nullable;

/**
 * The store rejected a statement for a reason of the application's own, such as a check constraint, a trigger or a
 * missing privilege. Nothing was written, and a repeat will fail in the same way.
 */
public final class StoreException extends CounterException {

    private static final long serialVersionUID = 1L;

    /** With the store's error, if there is one. */
    public StoreException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
