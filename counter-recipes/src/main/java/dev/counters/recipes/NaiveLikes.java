package dev.counters.recipes;

import jakarta.persistence.EntityManagerFactory;

/**
 * Reads the post, adds one and saves it. Concurrent calls overwrite each other, so <strong>it loses likes</strong>.
 *
 * @param <K> the type of the ids
 */
public final class NaiveLikes<K> extends EditingLikes<K> {

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public NaiveLikes(EntityManagerFactory factory) {
        super(factory);
    }
}
