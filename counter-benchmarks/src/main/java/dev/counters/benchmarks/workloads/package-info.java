/** What is measured, and the ratio that each measurement should reach. */
@NullMarked
package dev.counters.benchmarks.workloads;

import org.jspecify.annotations.NullMarked;
