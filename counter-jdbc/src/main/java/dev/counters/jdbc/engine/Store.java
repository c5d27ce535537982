package dev.counters.jdbc.engine;

import dev.counters.jdbc.internal.dialect.Dialect;
import java.time.Duration;

/**
 * What a port learned at start-up, and every call needs.
 *
 * @param dialect the database's SQL
 * @param plans how each counter is locked and found
 * @param tenancy whose rows a call means
 * @param tables the library's own tables
 * @param onceRetention how long a once key is kept
 * @param flood what the latest batches were like
 */
record Store(Dialect dialect, Plans plans, Tenancy tenancy, OwnTables tables, Duration onceRetention, Flood flood) {}
