/** Entities as Hibernate maps them, read in ways that hold on 6.6 and 7. Not for use by applications. */
@NullMarked
package dev.counters.jpa.internal.model;

import org.jspecify.annotations.NullMarked;
