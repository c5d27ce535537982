package dev.counters.recipes;

/**
 * One way to record a like. It is thread-safe.
 *
 * @param <K> the type of the ids
 */
@FunctionalInterface
public interface Likes<K> {

    /** Stores the like and raises the post's count, durably. Returns false if the member already likes the post. */
    boolean like(K member, K post);
}
