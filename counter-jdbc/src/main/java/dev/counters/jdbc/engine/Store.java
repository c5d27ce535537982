package dev.counters.jdbc.engine;

import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.port.CallContext;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a port learned at start-up, and every call needs.
 *
 * @param dialect the database's SQL
 * @param plans how each counter is locked and found
 * @param context how calls are carried between threads, or null if they cannot be
 * @param tables the library's own tables
 * @param onceRetention how long a once key is kept
 */
record Store(Dialect dialect, Plans plans, @Nullable CallContext context, OwnTables tables, Duration onceRetention) {

    /** The context under whose names the library's own rows are stored. */
    CallContext tenants() {
        return context == null ? CallContext.none() : context;
    }

    /** Whether there may be tenants that nothing names, so that the library's own tables cannot be used. */
    boolean tenantsUnnamed() {
        return context == null;
    }

    /** Whether any count may have pending deltas, even from a mapping that was deferred only in the past. */
    boolean hasDeltas() {
        return tables.hasDeltas() && !tenantsUnnamed();
    }
}
