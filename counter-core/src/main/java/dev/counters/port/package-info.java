/** The seam between the core and a store: {@link dev.counters.port.CounterPort}, and the pure rules that every adapter shares. */
@NullMarked
package dev.counters.port;

import org.jspecify.annotations.NullMarked;
