package dev.counters.recipes;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** A post whose count is changed through the entity. */
@Entity
@Table(name = "recipe_post")
class EditablePost {

    @Id
    private long id;

    @Column(name = "like_cnt")
    private long likeCount;

    void addLike() {
        likeCount++;
    }
}
