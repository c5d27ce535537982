package dev.counters.recipes;

import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.LockModeType;

/** Finds the post with a write lock, checks for a duplicate, changes the entity and inserts the like. */
public final class PessimisticLikes implements Likes<Long> {

    private final EntityManagerFactory factory;

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public PessimisticLikes(EntityManagerFactory factory) {
        this.factory = factory;
    }

    @Override
    public boolean like(Long member, Long post) {
        return JpaSteps.inTransaction(factory, entities -> {
            EditablePost found = entities.find(EditablePost.class, post, LockModeType.PESSIMISTIC_WRITE);
            if (JpaSteps.isLiked(entities, member, post)) {
                return false;
            }
            found.addLike();
            JpaSteps.flushAndInsert(entities, member, post);
            return true;
        });
    }
}
