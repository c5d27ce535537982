package dev.counters.recipes;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;

/** A member that is saved with no version check. */
@Entity
@Table(name = "recipe_member")
class EditableMember extends CountedMember {}
