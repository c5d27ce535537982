/** What JDBC, JPA and MyBatis each implement to run the one SQL pipeline: a way to execute, and nothing else. */
@NullMarked
package dev.counters.jdbc.spi;

import org.jspecify.annotations.NullMarked;
