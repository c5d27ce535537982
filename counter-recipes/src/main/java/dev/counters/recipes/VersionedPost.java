package dev.counters.recipes;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import jakarta.persistence.Version;

/** A post that is saved under a version check. */
@Entity
@Table(name = "recipe_post")
class VersionedPost extends CountedPost {

    @Version
    private long version;
}
