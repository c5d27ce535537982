/** A small social feed on JPA: likes, bookmarks and follows. */
@NullMarked
package dev.counters.examples.social;

import org.jspecify.annotations.NullMarked;
