/** Stored results, and the tables and chart that are made from them. */
@NullMarked
package dev.counters.benchmarks.report;

import org.jspecify.annotations.NullMarked;
