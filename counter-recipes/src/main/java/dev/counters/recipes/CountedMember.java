package dev.counters.recipes;

import jakarta.persistence.Column;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A member whose counts are changed through the entity. */
@MappedSuperclass
abstract class CountedMember {

    @Id
    private @Nullable Serializable id;

    @Column(name = "following_cnt")
    private long followingCount;

    @Column(name = "follower_cnt")
    private long followerCount;

    /** Counts a new following, of which this member is one end. */
    void addFollow(Object follower) {
        if (follower.equals(id)) {
            followingCount++;
        } else {
            followerCount++;
        }
    }
}
