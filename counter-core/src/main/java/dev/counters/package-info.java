/** The entry point, {@link dev.counters.Counters}, and the handles that it gives out. */
@NullMarked
package dev.counters;

import org.jspecify.annotations.NullMarked;
