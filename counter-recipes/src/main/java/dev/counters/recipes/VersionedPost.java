package dev.counters.recipes;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;

/** A post whose count is changed through the entity, under a version check. */
@Entity
@Table(name = "recipe_post")
class VersionedPost {

    @Id
    private long id;

    @Column(name = "like_cnt")
    private long likeCount;

    @Version
    private long version;

    void addLike() {
        likeCount++;
    }
}
