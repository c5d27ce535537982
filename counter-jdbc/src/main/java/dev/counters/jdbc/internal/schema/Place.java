package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table as one mapping finds and uses them.
 *
 * @param table the table
 * @param lookup the unique column that holds the ids: the table's key, or another
 * @param eligible the application's condition on a row, in terms of the table's unqualified columns; null if none
 * @param value the column of the count or value, or null if the rows are only referred to. No two places share one.
 * @param version a whole-number column that goes up by one with every write of the value, or null
 * @param newRow for a row that is created when it is missing, its other columns; null if rows are never created
 */
public record Place(
        Table table,
        Column lookup,
        @Nullable String eligible,
        @Nullable Column value,
        @Nullable Column version,
        @Nullable List<Assignment> newRow) {}
