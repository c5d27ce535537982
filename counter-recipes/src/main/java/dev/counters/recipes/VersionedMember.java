package dev.counters.recipes;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import jakarta.persistence.Version;

/** A member that is saved under a version check. */
@Entity
@Table(name = "recipe_member")
class VersionedMember extends CountedMember {

    @Version
    private long version;
}
