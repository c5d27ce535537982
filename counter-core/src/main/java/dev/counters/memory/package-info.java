/** A port with no store behind it, for applications' tests. */
@NullMarked
package dev.counters.memory;

import org.jspecify.annotations.NullMarked;
