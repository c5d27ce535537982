package dev.counters.examples.social;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

@Entity
class Member {

    @Id
    private UUID id;

    private String name;

    /** Whether the page offers to browse as this member. The others are the race's crowd. */
    private boolean featured;

    // Only the library writes counts, so that saving a member who was loaded earlier cannot undo a follow.
    @Column(updatable = false)
    private long followerCount;

    @Column(updatable = false)
    private long followingCount;

    protected Member() {}

    Profile profile() {
        return new Profile(id, name, followerCount, followingCount);
    }

    record Profile(UUID id, String name, long followers, long following) {}
}
