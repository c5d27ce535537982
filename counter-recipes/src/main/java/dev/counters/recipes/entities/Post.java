package dev.counters.recipes.entities;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Something to like. */
@Entity
@Table(name = "recipe_post")
public class Post {

    @Id
    private @Nullable Serializable id;

    @Column(name = "like_cnt", updatable = false)
    private long likeCount;

    protected Post() {}
}
