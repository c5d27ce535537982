package dev.counters.recipes;

import dev.counters.recipes.entities.Member;
import dev.counters.recipes.entities.Post;
import dev.counters.recipes.entities.PostLike;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.EntityTransaction;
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

    static boolean isLiked(EntityManager entities, Long member, Long post) {
        return !entities.createQuery(
                        "select l.id from PostLike l where l.member.id = ?1 and l.post.id = ?2", Long.class)
                .setParameter(1, member)
                .setParameter(2, post)
                .getResultList()
                .isEmpty();
    }

    /** The count is written first: on InnoDB, two transactions that insert and then update the parent deadlock. */
    static void flushAndInsert(EntityManager entities, Long member, Long post) {
        entities.flush();
        entities.persist(
                new PostLike(entities.getReference(Member.class, member), entities.getReference(Post.class, post)));
    }
}
