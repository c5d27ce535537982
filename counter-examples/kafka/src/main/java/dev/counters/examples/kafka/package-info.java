/** A Kafka consumer, without Spring, that turns like events into exact counts. */
@NullMarked
package dev.counters.examples.kafka;

import org.jspecify.annotations.NullMarked;
