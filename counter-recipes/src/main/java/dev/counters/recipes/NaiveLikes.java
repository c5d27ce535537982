package dev.counters.recipes;

import jakarta.persistence.EntityManagerFactory;

/** Reads the post, adds one and saves it. Concurrent calls overwrite each other, so <strong>it loses likes</strong>. */
public final class NaiveLikes implements Likes<Long> {

    private final EntityManagerFactory factory;

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public NaiveLikes(EntityManagerFactory factory) {
        this.factory = factory;
    }

    @Override
    public boolean like(Long member, Long post) {
        return JpaSteps.inTransaction(factory, entities -> {
            EditablePost found = entities.find(EditablePost.class, post);
            if (JpaSteps.isLiked(entities, member, post)) {
                return false;
            }
            found.addLike();
            JpaSteps.flushAndInsert(entities, member, post);
            return true;
        });
    }
}
