/** Real database servers on loopback, for tests, examples and benchmarks. Start with {@link DevServer}. */
@NullMarked
package dev.counters.devservers;

import org.jspecify.annotations.NullMarked;
