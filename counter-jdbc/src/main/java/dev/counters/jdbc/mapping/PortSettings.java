package dev.counters.jdbc.mapping;

import dev.counters.port.CallContext;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The settings that every SQL port has.
 *
 * @param callContext names and carries what is bound to a caller's thread, or null if the application gave none
 * @param createTables whether the library creates its own tables when they are missing
 * @param onceRetention how long a once key is kept
 */
public record PortSettings(@Nullable CallContext callContext, boolean createTables, Duration onceRetention) {
    /** How long a once key is kept unless the application says otherwise. */
    public static final Duration DEFAULT_ONCE_RETENTION = Duration.ofDays(7);

    /** Checks the settings. */
    public PortSettings {
        if (onceRetention.isNegative() || onceRetention.isZero()) {
            throw new IllegalArgumentException("onceRetention must be positive, not " + onceRetention);
        }
    }
}
