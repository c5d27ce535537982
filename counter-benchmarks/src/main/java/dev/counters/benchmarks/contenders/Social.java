package dev.counters.benchmarks.contenders;

import dev.counters.RelationCounter;

/** The writes of a social application other than likes. Each says whether it changed anything. */
public interface Social {

    /** Takes a like back. */
    boolean unlike(long member, long post);

    /** Follows another member. */
    boolean follow(long follower, long followee);

    /** The library's. */
    static Social of(Library library) {
        RelationCounter<Long, Long> likes = library.likes();
        RelationCounter<Long, Long> follows = library.counters().relation(Library.FOLLOWS);
        return new Social() {
            @Override
            public boolean unlike(long member, long post) {
                return likes.remove(member, post).changed();
            }

            @Override
            public boolean follow(long follower, long followee) {
                return follows.add(follower, followee).changed();
            }
        };
    }
}
