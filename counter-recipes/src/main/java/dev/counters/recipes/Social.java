package dev.counters.recipes;

/**
 * One way to record likes, unlikes and follows. It is thread-safe.
 *
 * @param <K> the type of the ids
 */
public interface Social<K> extends Likes<K> {

    /** Deletes the like and lowers the post's count, durably. Returns false if the member does not like the post. */
    boolean unlike(K member, K post);

    /** Stores that one member follows another and raises a count of each, durably. Returns false if it is not new. */
    boolean follow(K follower, K followee);
}
