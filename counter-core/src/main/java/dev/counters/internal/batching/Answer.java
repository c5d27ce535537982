package dev.counters.internal.batching;

import dev.counters.port.Result;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one write ended: with a result or with a failure.
 *
 * @param result what the port decided, or null if the call failed
 * @param failure why the call failed, or null
 * @param retries how often it was tried again
 * @param batchSize how many calls shared its commit, if it is the first of them; otherwise 0
 */
public record Answer(@Nullable Result result, @Nullable RuntimeException failure, int retries, int batchSize) {

    static Answer failed(RuntimeException failure, int retries) {
        return new Answer(null, failure, retries, 0);
    }

    /** Returns the result, or throws the failure. */
    public Result resultOrThrow() {
        if (failure != null) {
            throw failure;
        }
        return Objects.requireNonNull(result);
    }
}
