package dev.counters.jdbc.spi;

import dev.counters.domain.Tally;
import dev.counters.port.Pair;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one transaction wrote to the application's tables, for runners that have caches to keep true.
 *
 * @param counts the counts and values that moved in their columns
 * @param added the pairs whose rows were inserted or switched on
 * @param removed the pairs whose rows were deleted or switched off
 */
public record Written(List<Count> counts, Collection<Pair> added, Collection<Pair> removed) {

    /**
     * One column of one row.
     *
     * @param tally the side or amount that is mapped to the column
     * @param id the id that the tally knows the row by
     * @param primaryKey the row's single-column key, as a {@code Long}, {@code String} or {@code UUID}; null for a row that
     *     was just created
     * @param value what the column now holds
     * @param version what the named version column now holds, or null if the mapping names none
     */
    public record Count(
            Tally<?> tally,
            Object id,
            @Nullable Object primaryKey,
            long value,
            @Nullable Long version) {}
}
