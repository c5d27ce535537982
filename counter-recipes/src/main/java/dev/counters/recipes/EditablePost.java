package dev.counters.recipes;

import jakarta.persistence.Entity;
import jakarta.persistence.Table;

/** A post that is saved with no version check. */
@Entity
@Table(name = "recipe_post")
class EditablePost extends CountedPost {}
