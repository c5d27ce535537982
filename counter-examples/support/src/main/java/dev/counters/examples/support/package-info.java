/** What the example applications share: error responses, an embedded database, and the means to drive them. */
@NullMarked
package dev.counters.examples.support;

import org.jspecify.annotations.NullMarked;
