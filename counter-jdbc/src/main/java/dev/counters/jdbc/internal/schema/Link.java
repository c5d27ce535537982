package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.mapping.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table of a relation's pairs. It has a unique key on the two ids, with any of the constants.
 *
 * @param table its quoted and, if outside the default schema, qualified name
 * @param constants conditions that every statement carries, and that new rows meet: a kind, or a tenant
 * @param fills the other columns of a new row, apart from any state
 * @param state what switches a row on and off, or null if a pair is present whenever its row is
 * @param siblings the states of the other relations that share these rows; a new row has them switched off
 * @param recency a NOT NULL column that is greater in newer rows, or null if there is none
 * @param stamps the fills that are written again when a row is switched back on, so that it is the newest
 * @param pairIndex the quoted name of the unique index on the pair, for InnoDB's index hints; empty elsewhere
 * @param uniqueRecency whether no two rows have the same recency, so that pages can be ordered by it alone
 */
public record Link(
        String table,
        List<Assignment> constants,
        List<Assignment> fills,
        @Nullable State state,
        List<State> siblings,
        @Nullable Column recency,
        List<Assignment> stamps,
        String pairIndex,
        boolean uniqueRecency) {

    /**
     * A column that switches a row. The pair is present when the column equals {@code on}, or is NULL where {@code on}
     * is the null constant, as for a {@code deleted_at}. Any other value means absent.
     *
     * @param column the column
     * @param on its value in a pair that is present
     * @param off what a removal writes
     */
    public record State(Column column, Value.Constant on, Value off) {}
}
