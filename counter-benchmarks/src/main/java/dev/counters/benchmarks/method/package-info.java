/** How anything is timed: load, warm-up, turns and medians. It knows nothing of databases or counters. */
@NullMarked
package dev.counters.benchmarks.method;

import org.jspecify.annotations.NullMarked;
