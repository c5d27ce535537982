package dev.counters.recipes;

import jakarta.persistence.Column;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A post whose count is changed through the entity. */
@MappedSuperclass
abstract class CountedPost {

    @Id
    private @Nullable Serializable id;

    @Column(name = "like_cnt")
    private long likeCount;

    void addLikes(int likes) {
        likeCount += likes;
    }
}
