package dev.counters.port;

import dev.counters.domain.ChangeSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change set that a port has checked and is ready to write.
 *
 * @param set the changes
 * @param exclusive the rows that it locks against all other writers: those that hold its counts and values. Two sets
 *     that change the same pair or value have a row in common here.
 * @param shared the rows that it only refers to, and locks against deletion
 * @param attachment whatever else the port worked out on the caller's thread
 */
public record PreparedSet(
        ChangeSet set,
        List<RowId> exclusive,
        List<RowId> shared,
        @Nullable Object attachment) {

    /** A set that locks only the given rows, exclusively. */
    public static PreparedSet of(ChangeSet set, List<RowId> exclusive) {
        return new PreparedSet(set, exclusive, List.of(), null);
    }
}
