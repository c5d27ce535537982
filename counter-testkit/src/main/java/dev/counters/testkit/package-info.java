/** The contract that every adapter passes. Start at {@link dev.counters.testkit.CounterPortContract}. */
@NullMarked
package dev.counters.testkit;

import org.jspecify.annotations.NullMarked;
