/** The one SQL pipeline: lock the parents, read, let the rules decide, write the differences, commit. Adapters extend {@link dev.counters.jdbc.engine.SqlCounterPort}. */
@NullMarked
package dev.counters.jdbc.engine;

import org.jspecify.annotations.NullMarked;
