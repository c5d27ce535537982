package dev.counters.domain;

import java.util.List;
import java.util.Optional;

/**
 * One page of ids.
 *
 * @param ids newest first, where the store can tell
 * @param next the request for the following page, or empty on the last
 * @param <K> the type of the ids
 */
public record Slice<K>(List<K> ids, Optional<Page> next) {

    /** Copies the ids. */
    public Slice {
        ids = List.copyOf(ids);
    }
}
