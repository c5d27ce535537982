package dev.counters.recipes;

import dev.counters.recipes.entities.Member;
import dev.counters.recipes.entities.Post;
import dev.counters.recipes.entities.PostLike;
import jakarta.persistence.EntityManagerFactory;

/** Finds the post, checks for a duplicate, runs {@code set n = n + 1} and inserts the like. */
public final class IncrementLikes implements Likes<Long> {

    private final EntityManagerFactory factory;

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public IncrementLikes(EntityManagerFactory factory) {
        this.factory = factory;
    }

    @Override
    public boolean like(Long member, Long post) {
        return JpaSteps.inTransaction(factory, entities -> {
            Post found = entities.find(Post.class, post);
            if (JpaSteps.isLiked(entities, member, post)) {
                return false;
            }
            entities.createQuery("update EditablePost p set p.likeCount = p.likeCount + 1 where p.id = ?1")
                    .setParameter(1, post)
                    .executeUpdate();
            entities.persist(new PostLike(entities.getReference(Member.class, member), found));
            return true;
        });
    }
}
