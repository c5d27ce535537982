/** Runs statements through a session, and keeps its entities and caches true. Not for use by applications. */
@NullMarked
package dev.counters.jpa.internal.session;

import org.jspecify.annotations.NullMarked;
