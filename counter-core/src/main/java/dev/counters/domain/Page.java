package dev.counters.domain;

import org.jspecify.annotations.Nullable;

/**
 * A request for one page of ids. Pages are found by key and not by offset, so a late page costs what the first does,
 * and no id repeats or is skipped when others come and go.
 *
 * @param cursor where the page before it ended, or null for the first page
 * @param size between 1 and {@link #MAX_SIZE}
 */
public record Page(@Nullable String cursor, int size) {

    /** The most ids on one page. */
    public static final int MAX_SIZE = 100_000;

    /** Checks the size. */
    public Page {
        if (size < 1 || size > MAX_SIZE) {
            throw new IllegalArgumentException("A page size must be between 1 and " + MAX_SIZE + ", not " + size);
        }
    }

    /** The first page. */
    public static Page first(int size) {
        return new Page(null, size);
    }

    /** The page that follows a cursor which an earlier {@link Slice#next()} gave. A cursor is safe in a URL. */
    public static Page after(String cursor, int size) {
        if (cursor == null) {
            throw new IllegalArgumentException("A page cursor is null: ask for the first page with Page.first");
        }
        return new Page(cursor, size);
    }
}
