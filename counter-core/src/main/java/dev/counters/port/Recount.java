package dev.counters.port;

import dev.counters.domain.Drift;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One chunk of an audit or a repair.
 *
 * @param checked how many counts were compared with their pairs
 * @param drift those that were wrong
 * @param last the id that the next chunk starts after, or null if this was the last chunk
 * @param <K> the type of the ids
 */
public record Recount<K>(
        int checked, List<Drift> drift, @Nullable K last) {}
