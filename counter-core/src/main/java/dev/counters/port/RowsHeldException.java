package dev.counters.port;

import dev.counters.domain.CounterException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A port's word to the core that another transaction kept a lock for longer than the batch would wait. Nothing was
 * written. Applications never see it: the core writes the other sets, and retries the blocked ones apart.
 */
public final class RowsHeldException extends CounterException {

    private static final long serialVersionUID = 1L;

    private final transient Set<RowId> rows;

    /** For the rows that were found to be held, as {@link CounterPort#prepare} names them. */
    public RowsHeldException(Set<RowId> rows, @Nullable Throwable cause) {
        super("Another transaction holds " + describe(rows), cause);
        this.rows = Set.copyOf(rows);
    }

    /** The held rows. Empty if the port cannot tell, or if they were free again by the time that it looked. */
    public Set<RowId> rows() {
        return rows;
    }

    private static String describe(Set<RowId> rows) {
        if (rows.isEmpty()) {
            return "a row that this call needs";
        }
        return rows.iterator().next() + (rows.size() == 1 ? "" : " and " + (rows.size() - 1) + " more");
    }
}
