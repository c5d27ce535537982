package dev.counters.jdbc.spi;

import java.sql.SQLException;

/** Gives a runner for each call. */
@FunctionalInterface
public interface RunnerSource {

    /**
     * Returns a runner that already holds its connection. A runner of the library's own may be opened on one thread and
     * used on another. A joined runner first sends what the caller's session has pending.
     */
    SqlRunner open() throws SQLException;
}
