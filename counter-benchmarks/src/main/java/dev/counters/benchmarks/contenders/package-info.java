/** Who competes: this library through each interface, and its rivals, all on one connection pool. */
@NullMarked
package dev.counters.benchmarks.contenders;

import org.jspecify.annotations.NullMarked;
