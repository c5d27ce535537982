package dev.counters.jpa;

import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.DiscriminatorColumn;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Inheritance;
import jakarta.persistence.InheritanceType;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.JoinTable;
import jakarta.persistence.ManyToMany;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.MapsId;
import jakarta.persistence.OneToOne;
import jakarta.persistence.PrimaryKeyJoinColumn;
import jakarta.persistence.Table;
import jakarta.persistence.UniqueConstraint;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.CreationTimestamp;
import org.hibernate.annotations.SQLRestriction;
import org.hibernate.annotations.SoftDelete;

/** Actors, targets and counts in the shapes that applications give them. */
final class ShapeEntities {
    private ShapeEntities() {}

    @MappedSuperclass
    static class Identified {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;
    }

    @Entity(name = "User")
    @Table(name = "`User`")
    @SQLRestriction("`is active` = true")
    static class User extends Identified {
        @Column(name = "`is active`")
        boolean active = true;

        @Column(name = "`좋아요 수`", updatable = false)
        int given;

        @ManyToMany(mappedBy = "favoritedBy")
        Set<Article> favorites = new HashSet<>();
    }

    @Embeddable
    static class Statistics {
        @Column(updatable = false)
        long favoriteCount;

        long viewCount;
    }

    @Entity(name = "Article")
    @SoftDelete
    static class Article extends Identified {
        boolean draft;

        @Embedded
        Statistics statistics = new Statistics();

        @ManyToMany
        @JoinTable(name = "favorite")
        Set<User> favoritedBy = new HashSet<>();
    }

    @Entity(name = "Order")
    @Table(name = "\"order\"", uniqueConstraints = @UniqueConstraint(columnNames = {"`from`", "`to`"}))
    static class Order extends Identified {
        @ManyToOne
        @JoinColumn(name = "`from`")
        User from;

        @ManyToOne
        @JoinColumn(name = "`to`")
        Article to;
    }

    @Entity(name = "Ban")
    static class Ban extends Identified {
        long boardId;
    }

    @Entity(name = "Board")
    @SQLRestriction("not exists (select 1 from ban b where b.board_id = id)")
    static class Board extends Identified {
        @Column(unique = true, nullable = false)
        String slug;

        @Column(updatable = false)
        long fans;
    }

    @Entity(name = "Fan")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"user_id", "board_slug"}))
    static class Fan extends Identified {
        long userId;

        @ManyToOne
        @JoinColumn(name = "board_slug", referencedColumnName = "slug")
        Board board;
    }

    @Entity(name = "Clip")
    static class Clip extends Identified {}

    @Entity(name = "ClipStats")
    static class ClipStats {
        @Id
        Long id;

        @MapsId
        @OneToOne
        Clip clip;

        @Column(updatable = false)
        long likeCount;

        int ranking = -1;

        @CreationTimestamp
        @Column(nullable = false)
        Instant createdAt;
    }

    @Entity(name = "ClipLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"user_id", "clip_id"}))
    static class ClipLike extends Identified {
        long userId;

        @ManyToOne
        Clip clip;
    }

    record ReaderId(UUID value) {}

    public static class ReaderIds implements AttributeConverter<ReaderId, String> {
        @Override
        public String convertToDatabaseColumn(ReaderId id) {
            return id == null ? null : id.value().toString();
        }

        @Override
        public ReaderId convertToEntityAttribute(String text) {
            return text == null ? null : new ReaderId(UUID.fromString(text));
        }
    }

    @Embeddable
    record BookId(@Column(name = "book_id") Integer value) implements Serializable {}

    @Embeddable
    record Praise(@Column(updatable = false) int stars, String blurb) {}

    @Entity(name = "Book")
    static class Book {
        @EmbeddedId
        BookId id;

        @Embedded
        Praise praise;
    }

    @Entity(name = "BookStar")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"reader", "book_id"}))
    static class BookStar extends Identified {
        @Convert(converter = ReaderIds.class)
        @Column(length = 36)
        ReaderId reader;

        @Embedded
        BookId book;
    }

    @Entity(name = "Item")
    @Inheritance
    static class Item extends Identified {
        @Column(updatable = false)
        long votes;
    }

    @Entity(name = "Question")
    static class Question extends Item {}

    @Entity(name = "Poll")
    static class Poll extends Question {}

    @Entity(name = "Vote")
    @Inheritance
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"user_id", "item_id", "kind"}))
    @DiscriminatorColumn(name = "kind")
    abstract static class Vote extends Identified {
        long userId;
        long itemId;
    }

    @Entity(name = "UpVote")
    @DiscriminatorValue("UP")
    static class UpVote extends Vote {}

    @Entity(name = "DownVote")
    @DiscriminatorValue("DOWN")
    static class DownVote extends Vote {
        String reason;
    }

    @Entity(name = "Goods")
    @Inheritance(strategy = InheritanceType.JOINED)
    @SQLRestriction("withdrawn = false")
    static class Goods extends Identified {
        boolean withdrawn;

        @Column(updatable = false)
        long stock;
    }

    @Entity(name = "Ticket")
    @PrimaryKeyJoinColumn(name = "goods_id")
    static class Ticket extends Goods {
        @Column(updatable = false)
        long seats;
    }

    @Entity(name = "Account")
    @Inheritance(strategy = InheritanceType.TABLE_PER_CLASS)
    abstract static class Account {
        @Id
        Long id;

        @Column(updatable = false, precision = 12, scale = 0)
        BigDecimal balance = BigDecimal.ZERO;
    }

    @Entity(name = "Wallet")
    static class Wallet extends Account {}
}
