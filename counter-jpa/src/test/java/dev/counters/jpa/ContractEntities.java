package dev.counters.jpa;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.MapsId;
import java.io.Serializable;
import java.util.UUID;

/** Entities for the contract's tables, with a different kind of id on each link. */
final class ContractEntities {
    private ContractEntities() {}

    @Entity(name = "Member")
    static class Member {
        @Id
        Long id;

        @Column(name = "follower_cnt", updatable = false)
        long followerCount;

        @Column(name = "following_cnt", updatable = false)
        long followingCount;

        @Column(updatable = false)
        long points;
    }

    @Entity(name = "Post")
    static class Post {
        @Id
        Long id;

        String title;

        @Column(name = "like_cnt", updatable = false)
        long likeCount;
    }

    @Entity(name = "PostLike")
    static class PostLike {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;

        @ManyToOne(fetch = FetchType.LAZY)
        Member member;

        @ManyToOne(fetch = FetchType.LAZY)
        Post post;
    }

    @Entity(name = "Follow")
    @IdClass(FollowId.class)
    static class Follow {
        @Id
        @ManyToOne
        Member follower;

        @Id
        @ManyToOne
        Member followee;
    }

    static class FollowId implements Serializable {
        Long follower;
        Long followee;
    }

    @Entity(name = "Bookmark")
    static class Bookmark {
        @EmbeddedId
        BookmarkId id;

        @MapsId("postId")
        @ManyToOne
        Post post;
    }

    @Embeddable
    static class BookmarkId implements Serializable {
        Long memberId;
        Long postId;
    }

    @Entity(name = "Topic")
    static class Topic {
        @Id
        String name;

        @Column(name = "star_cnt", updatable = false)
        int starCount;
    }

    @Entity(name = "Star")
    @IdClass(StarId.class)
    static class Star {
        @Id
        UUID readerId;

        @Id
        String topicName;
    }

    record StarId(UUID readerId, String topicName) implements Serializable {}

    @Entity(name = "Product")
    static class Product {
        @Id
        Long id;

        @Column(updatable = false)
        long quantity;
    }

    @Entity(name = "Shelf")
    static class Shelf {
        @Id
        Long id;

        int code;

        @Column(updatable = false)
        long quantity;
    }
}
