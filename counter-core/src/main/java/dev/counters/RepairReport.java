package dev.counters;

import dev.counters.domain.Drift;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run of an audit or a repair has found so far. A resumed run counts from zero.
 *
 * @param checked how many stored counts were compared with their pairs
 * @param wrong how many of them differed; a repair has corrected these
 * @param sample the first {@link #SAMPLE_SIZE} of those
 * @param resumeToken what to give {@link RepairOptions#resumeFrom} to go on from here, or null if all was checked
 */
public record RepairReport(
        long checked,
        long wrong,
        List<Drift> sample,
        @Nullable String resumeToken) {

    /** The most drifted counts that a report lists. */
    public static final int SAMPLE_SIZE = 100;

    /** Copies the sample. */
    public RepairReport {
        sample = List.copyOf(sample);
    }

    /** Whether the run reached the end. */
    public boolean complete() {
        return resumeToken == null;
    }
}
