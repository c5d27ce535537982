/** A points wallet on MyBatis, where a repeated request is never charged twice. */
@NullMarked
package dev.counters.examples.wallet;

import org.jspecify.annotations.NullMarked;
