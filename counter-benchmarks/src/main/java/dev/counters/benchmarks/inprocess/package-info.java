/** JMH benchmarks of the work that the library does before and after the database's. */
@NullMarked
package dev.counters.benchmarks.inprocess;

import org.jspecify.annotations.NullMarked;
