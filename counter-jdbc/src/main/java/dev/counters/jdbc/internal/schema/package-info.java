/** The start-up check of a mapping against the database, and the layout that it yields. Not for use by applications. */
@NullMarked
package dev.counters.jdbc.internal.schema;

import org.jspecify.annotations.NullMarked;
