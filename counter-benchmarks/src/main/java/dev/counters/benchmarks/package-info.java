/** The benchmark's command line. */
@NullMarked
package dev.counters.benchmarks;

import org.jspecify.annotations.NullMarked;
