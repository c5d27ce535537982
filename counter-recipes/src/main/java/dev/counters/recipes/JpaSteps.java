package dev.counters.recipes;

import dev.counters.recipes.entities.Follow;
import dev.counters.recipes.entities.Member;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.EntityTransaction;
import jakarta.persistence.Query;
import java.util.function.Predicate;

/** The steps that all the JPA recipes share. */
final class JpaSteps {

    private JpaSteps() {}

    static boolean inTransaction(EntityManagerFactory factory, Predicate<EntityManager> work) {
        try (EntityManager entities = factory.createEntityManager()) {
            EntityTransaction transaction = entities.getTransaction();
            transaction.begin();
            try {
                boolean result = work.test(entities);
                transaction.commit();
                return result;
            } finally {
                if (transaction.isActive()) {
                    transaction.rollback();
                }
            }
        }
    }

    static boolean isLiked(EntityManager entities, Object member, Object post) {
        return exists(entities, "select l.id from PostLike l where l.member.id = ?1 and l.post.id = ?2", member, post);
    }

    static boolean isFollowing(EntityManager entities, Object follower, Object followee) {
        return exists(
                entities,
                "select f.id from Follow f where f.follower.id = ?1 and f.followee.id = ?2",
                follower,
                followee);
    }

    /** Returns whether there was one. */
    static boolean deleteLike(EntityManager entities, Object member, Object post) {
        return update(entities, "delete from PostLike l where l.member.id = ?1 and l.post.id = ?2", member, post) == 1;
    }

    static void insertFollow(EntityManager entities, Object follower, Object followee) {
        entities.persist(new Follow(
                entities.getReference(Member.class, follower), entities.getReference(Member.class, followee)));
    }

    static int update(EntityManager entities, String statement, Object... parameters) {
        Query query = entities.createQuery(statement);
        for (int i = 0; i < parameters.length; i++) {
            query.setParameter(i + 1, parameters[i]);
        }
        return query.executeUpdate();
    }

    private static boolean exists(EntityManager entities, String query, Object actor, Object target) {
        return !entities.createQuery(query, Long.class)
                .setParameter(1, actor)
                .setParameter(2, target)
                .getResultList()
                .isEmpty();
    }
}
