package dev.counters.examples.social;

import jakarta.persistence.EntityManager;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The race's rival: a like as a careful JPA application writes it, in a transaction of its own. Not for copying. */
@Component
class UsualRecipe {

    private final EntityManager entities;

    UsualRecipe(EntityManager entities) {
        this.entities = entities;
    }

    @Transactional
    void like(UUID member, long post) {
        long earlier = entities.createQuery(
                        "select count(*) from PostLike where member.id = :member and post.id = :post", Long.class)
                .setParameter("member", member)
                .setParameter("post", post)
                .getSingleResult();
        if (earlier == 0) {
            entities.persist(
                    new PostLike(entities.getReference(Member.class, member), entities.getReference(Post.class, post)));
            // Last, because the post's row is locked from here to the commit.
            entities.createQuery("update Post set likeCount = likeCount + 1 where id = :post")
                    .setParameter("post", post)
                    .executeUpdate();
        }
    }
}
