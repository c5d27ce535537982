/** The plain JDBC adapter: {@link dev.counters.jdbc.JdbcCounterPort}. */
@NullMarked
package dev.counters.jdbc;

import org.jspecify.annotations.NullMarked;
