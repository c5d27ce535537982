package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.mapping.Value;

/**
 * A column, and where its value comes from.
 *
 * @param column the column
 * @param value the value
 */
public record Assignment(Column column, Value value) {}
