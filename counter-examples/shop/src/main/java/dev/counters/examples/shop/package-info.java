/** A shop on JPA version checks, where an order takes all of its products or none. */
@NullMarked
package dev.counters.examples.shop;

import org.jspecify.annotations.NullMarked;
