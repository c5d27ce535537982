/** Two processes of one application, which take turns on a hot row through Redis locks. */
@NullMarked
package dev.counters.examples.instances;

import org.jspecify.annotations.NullMarked;
