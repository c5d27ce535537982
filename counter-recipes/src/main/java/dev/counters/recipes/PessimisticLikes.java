package dev.counters.recipes;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.LockModeType;
import jakarta.persistence.TypedQuery;

/**
 * Finds the post with a write lock, checks for a duplicate, changes the entity and inserts the like.
 *
 * @param <K> the type of the ids
 */
public final class PessimisticLikes<K> extends EditingLikes<K> {

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public PessimisticLikes(EntityManagerFactory factory) {
        super(factory);
    }

    @Override
    CountedPost loadPost(EntityManager entities, K post) {
        return entities.find(EditablePost.class, post, LockModeType.PESSIMISTIC_WRITE);
    }

    @Override
    TypedQuery<CountedMember> membersQuery(EntityManager entities) {
        return super.membersQuery(entities).setLockMode(LockModeType.PESSIMISTIC_WRITE);
    }
}
