/** Turns a mapping in entities and attributes into one in tables and columns, or refuses it. Not for use by applications. */
@NullMarked
package dev.counters.jpa.internal.mapping;

import org.jspecify.annotations.NullMarked;
