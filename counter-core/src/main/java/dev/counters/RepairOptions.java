package dev.counters;

import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How an audit or a repair runs. It is immutable: each method returns a changed copy. */
public final class RepairOptions {

    /** The default of {@link #chunkSize}. */
    public static final int DEFAULT_CHUNK_SIZE = 5_000;

    final int chunkSize;
    final @Nullable String resumeToken;
    final Consumer<RepairReport> progress;
    final Predicate<RepairReport> stop;

    private RepairOptions(
            int chunkSize,
            @Nullable String resumeToken,
            Consumer<RepairReport> progress,
            Predicate<RepairReport> stop) {
        this.chunkSize = chunkSize;
        this.resumeToken = resumeToken;
        this.progress = progress;
        this.stop = stop;
    }

    /** From the start to the end, in silence. */
    public static RepairOptions defaults() {
        return new RepairOptions(DEFAULT_CHUNK_SIZE, null, report -> {}, report -> false);
    }

    /** How many counts one step checks. Each step must end within the timeout of {@link Counters}. */
    public RepairOptions chunkSize(int counts) {
        return new RepairOptions(Arguments.positive(counts, "chunkSize"), resumeToken, progress, stop);
    }

    /** Starts where an earlier report's {@link RepairReport#resumeToken()} says, in any JVM; null is the start. */
    public RepairOptions resumeFrom(@Nullable String token) {
        return new RepairOptions(chunkSize, token, progress, stop);
    }

    /** Hears the totals after each chunk, on the caller's thread. */
    public RepairOptions onProgress(Consumer<RepairReport> listener) {
        return new RepairOptions(chunkSize, resumeToken, Arguments.required(listener, "The progress listener"), stop);
    }

    /** Ends the run after a chunk for whose totals this is true. An interrupt between chunks ends it too. */
    public RepairOptions stopWhen(Predicate<RepairReport> condition) {
        return new RepairOptions(chunkSize, resumeToken, progress, Arguments.required(condition, "The stop condition"));
    }
}
