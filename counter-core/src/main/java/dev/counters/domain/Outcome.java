package dev.counters.domain;

/**
 * What one change did.
 *
 * @param changed whether it made a difference: false for a double click
 * @param active whether the pair is present after it; false for an amount
 * @param value the target's count, or the amount's value, after it
 * @param replayed whether this is the stored outcome of an earlier set with the same once key, so that this call wrote
 *     nothing
 */
public record Outcome(boolean changed, boolean active, long value, boolean replayed) {

    /** This outcome as a repeat of its set returns it. */
    public Outcome asReplay() {
        return new Outcome(changed, active, value, true);
    }
}
