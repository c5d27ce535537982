package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;

/**
 * The statements around a unit of work.
 *
 * @param begin starts it
 * @param undo takes back all that it has done
 * @param end ends it, and keeps whatever was not taken back
 */
public record Bracket(Sql begin, Sql undo, Sql end) {}
