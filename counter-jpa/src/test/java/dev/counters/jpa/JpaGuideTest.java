package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Relation;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToMany;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import jakarta.persistence.UniqueConstraint;
import java.time.Instant;
import java.util.Set;
import org.hibernate.annotations.CreationTimestamp;
import org.junit.jupiter.api.Test;

/** The samples of docs/jpa.md. */
class JpaGuideTest {
    static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    static final Relation<Long, Long> BOOKMARKS = Relation.bookmarks(Long.class, Long.class);
    static final Amount<Long> POINTS = Amount.named("points", Long.class);

    @Entity(name = "Member")
    static class Member {
        @Id
        @GeneratedValue
        Long id;

        @Column(updatable = false)
        long points;
    }

    @Entity(name = "Post")
    static class Post {
        @Id
        @GeneratedValue
        Long id;

        String title;

        @Column(updatable = false)
        long likeCount;

        @ManyToMany
        Set<Member> bookmarkedBy;
    }

    @Entity(name = "PostLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class PostLike {
        @Id
        @GeneratedValue
        Long id;

        @ManyToOne(fetch = FetchType.LAZY)
        Member member;

        @ManyToOne(fetch = FetchType.LAZY)
        Post post;

        @CreationTimestamp
        Instant createdAt;
    }

    @Test
    void theGuideRunsAsWritten() throws Exception {
        try (Unit unit = new Unit(DevServer.H2, JpaGuideTest.class)) {
            EntityManagerFactory entityManagerFactory = unit.factory;
            long memberId = unit.persist(new Member()).id;
            long postId = unit.persist(new Post()).id;

            JpaCounterPort port = JpaCounterPort.builder(entityManagerFactory)
                    .relation(
                            LIKES,
                            r -> r.entity(PostLike.class)
                                    .actor("member")
                                    .target("post")
                                    .targetCount("likeCount"))
                    .relation(BOOKMARKS, r -> r.collection(Post.class, "bookmarkedBy"))
                    .amount(POINTS, a -> a.entity(Member.class).value("points"))
                    .build();
            Counters counters = Counters.on(port);

            counters.relation(BOOKMARKS).add(memberId, postId);

            try (port;
                    counters;
                    EntityManager entityManager = entityManagerFactory.createEntityManager()) {
                entityManager.getTransaction().begin();
                Post post = entityManager.find(Post.class, postId);
                post.title = "Edited";
                counters.within(port.join(entityManager)).relation(LIKES).add(memberId, postId);
                assertThat(post.likeCount).isEqualTo(1);
                entityManager.getTransaction().commit();
            }

            assertThat(unit.number("select like_count from post where title = 'Edited'"))
                    .isOne();
            assertThat(unit.number("select count(*) from post_member")).isOne();
        }
    }
}
