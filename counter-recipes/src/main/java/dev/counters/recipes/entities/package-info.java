/**
 * The entities of a small social shop. Their counts are read-only, so that saving an entity cannot undo one. The ids of
 * members and posts have the type that {@link dev.counters.recipes.EntityIds} gives them.
 */
@NullMarked
package dev.counters.recipes.entities;

import org.jspecify.annotations.NullMarked;
