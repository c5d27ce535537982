/** Tells the core which transaction or connection Spring has bound to the calling thread. */
@NullMarked
package dev.counters.spring.internal.transaction;

import org.jspecify.annotations.NullMarked;
