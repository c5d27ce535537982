package dev.counters.examples.social;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;

@Entity
class Post {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @ManyToOne(fetch = FetchType.LAZY, optional = false)
    private Member author;

    private String text;

    @Column(updatable = false)
    private long likeCount;

    @Column(updatable = false)
    private long bookmarkCount;

    protected Post() {}

    Post(Member author, String text) {
        this.author = author;
        this.text = text;
    }

    long id() {
        return id;
    }

    Member author() {
        return author;
    }

    String text() {
        return text;
    }

    long likeCount() {
        return likeCount;
    }

    long bookmarkCount() {
        return bookmarkCount;
    }
}
