/** Redisson locks around any other port. */
@NullMarked
package dev.counters.redis;

import org.jspecify.annotations.NullMarked;
