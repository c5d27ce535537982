/** What differs between databases: SQL text, column types and error codes. Not for use by applications. */
@NullMarked
package dev.counters.jdbc.internal.dialect;

import org.jspecify.annotations.NullMarked;
