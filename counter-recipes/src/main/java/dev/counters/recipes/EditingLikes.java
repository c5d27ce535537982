package dev.counters.recipes;

import dev.counters.recipes.entities.Member;
import dev.counters.recipes.entities.Post;
import dev.counters.recipes.entities.PostLike;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.TypedQuery;
import java.util.List;
import java.util.function.Predicate;

/**
 * Loads the counted entities, checks the pair, and changes them. The recipes that do so differ in how they load.
 *
 * <p>Counts are flushed before an insert: on InnoDB, two transactions that insert and then update the parent deadlock.
 */
abstract class EditingLikes<K> implements Social<K> {

    private final EntityManagerFactory factory;

    EditingLikes(EntityManagerFactory factory) {
        this.factory = factory;
    }

    @Override
    public boolean like(K member, K post) {
        return inTransaction(entities -> {
            CountedPost found = loadPost(entities, post);
            if (JpaSteps.isLiked(entities, member, post)) {
                return false;
            }
            found.addLikes(1);
            entities.flush();
            entities.persist(
                    new PostLike(entities.getReference(Member.class, member), entities.getReference(Post.class, post)));
            return true;
        });
    }

    @Override
    public boolean unlike(K member, K post) {
        return inTransaction(entities -> {
            CountedPost found = loadPost(entities, post);
            if (!JpaSteps.deleteLike(entities, member, post)) {
                return false;
            }
            found.addLikes(-1);
            // Left to the commit, a lost version check would come wrapped in another exception.
            entities.flush();
            return true;
        });
    }

    @Override
    public boolean follow(K follower, K followee) {
        return inTransaction(entities -> {
            List<CountedMember> both = membersQuery(entities)
                    .setParameter(1, follower)
                    .setParameter(2, followee)
                    .getResultList();
            if (JpaSteps.isFollowing(entities, follower, followee)) {
                return false;
            }
            both.forEach(member -> member.addFollow(follower));
            entities.flush();
            JpaSteps.insertFollow(entities, follower, followee);
            return true;
        });
    }

    CountedPost loadPost(EntityManager entities, K post) {
        return entities.find(EditablePost.class, post);
    }

    /** Two members, in the order of their ids, so that two who follow each other at once cannot deadlock. */
    TypedQuery<CountedMember> membersQuery(EntityManager entities) {
        return entities.createQuery(
                "select m from EditableMember m where m.id in (?1, ?2) order by m.id", CountedMember.class);
    }

    boolean inTransaction(Predicate<EntityManager> work) {
        return JpaSteps.inTransaction(factory, work);
    }
}
