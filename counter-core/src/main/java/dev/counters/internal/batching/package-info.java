/** Gets writes to the port: group commit, deadlines and retries. Not for use by applications. */
@NullMarked
package dev.counters.internal.batching;

import org.jspecify.annotations.NullMarked;
