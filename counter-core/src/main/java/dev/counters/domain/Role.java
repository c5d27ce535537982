package dev.counters.domain;

/** The two ends of a pair. */
public enum Role {
    /** The one who likes, follows or bookmarks. */
    ACTOR,
    /** What is liked, followed or bookmarked. */
    TARGET;

    /** The opposite end. */
    public Role other() {
        return this == ACTOR ? TARGET : ACTOR;
    }
}
