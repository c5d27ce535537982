package dev.counters.recipes.entities;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Someone who likes posts and follows others. */
@Entity
@Table(name = "recipe_member")
public class Member {

    @Id
    private @Nullable Serializable id;

    @Column(name = "following_cnt", updatable = false)
    private long followingCount;

    @Column(name = "follower_cnt", updatable = false)
    private long followerCount;

    protected Member() {}
}
