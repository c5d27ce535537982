package dev.counters.recipes;

import dev.counters.recipes.entities.Member;
import dev.counters.recipes.entities.Post;
import dev.counters.recipes.entities.PostLike;
import jakarta.persistence.EntityManagerFactory;

/**
 * Finds the post, checks for a duplicate, runs {@code set n = n + 1} and inserts the like.
 *
 * @param <K> the type of the ids
 */
public final class IncrementLikes<K> implements Social<K> {

    private static final String COUNT_LIKE = "update EditablePost p set p.likeCount = p.likeCount + 1 where p.id = ?1";
    private static final String COUNT_UNLIKE =
            "update EditablePost p set p.likeCount = p.likeCount - 1 where p.id = ?1";
    private static final String COUNT_FOLLOW = """
            update EditableMember m
            set m.followingCount = m.followingCount + case when m.id = ?1 then 1 else 0 end,
                m.followerCount = m.followerCount + case when m.id = ?2 then 1 else 0 end
            where m.id in (?1, ?2)""";

    private final EntityManagerFactory factory;

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public IncrementLikes(EntityManagerFactory factory) {
        this.factory = factory;
    }

    @Override
    public boolean like(K member, K post) {
        return JpaSteps.inTransaction(factory, entities -> {
            Post found = entities.find(Post.class, post);
            if (JpaSteps.isLiked(entities, member, post)) {
                return false;
            }
            JpaSteps.update(entities, COUNT_LIKE, post);
            entities.persist(new PostLike(entities.getReference(Member.class, member), found));
            return true;
        });
    }

    @Override
    public boolean unlike(K member, K post) {
        return JpaSteps.inTransaction(factory, entities -> {
            if (!JpaSteps.deleteLike(entities, member, post)) {
                return false;
            }
            JpaSteps.update(entities, COUNT_UNLIKE, post);
            return true;
        });
    }

    @Override
    public boolean follow(K follower, K followee) {
        return JpaSteps.inTransaction(factory, entities -> {
            if (JpaSteps.isFollowing(entities, follower, followee)) {
                return false;
            }
            JpaSteps.update(entities, COUNT_FOLLOW, follower, followee);
            JpaSteps.insertFollow(entities, follower, followee);
            return true;
        });
    }
}
