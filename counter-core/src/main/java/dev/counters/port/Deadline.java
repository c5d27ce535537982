package dev.counters.port;

import java.time.Duration;

/** The moment by which a call must end, on the monotonic clock. One is handed down through every step of a call. */
public final class Deadline {

    private final long nanoTime;

    private Deadline(long nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** The moment that is this long from now. */
    public static Deadline after(Duration timeout) {
        return new Deadline(System.nanoTime() + timeout.toNanos());
    }

    /** The time that is left, never negative. */
    public Duration remaining() {
        return Duration.ofNanos(Math.max(0, nanoTime - System.nanoTime()));
    }

    /** Whether no time is left. */
    public boolean passed() {
        return nanoTime - System.nanoTime() <= 0;
    }

    /** Whether this comes before the other. */
    public boolean isBefore(Deadline other) {
        return nanoTime - other.nanoTime < 0;
    }
}
