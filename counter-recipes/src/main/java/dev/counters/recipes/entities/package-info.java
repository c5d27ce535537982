/** The entities of a small social shop. Their counts are read-only, so that saving an entity cannot undo one. */
@NullMarked
package dev.counters.recipes.entities;

import org.jspecify.annotations.NullMarked;
