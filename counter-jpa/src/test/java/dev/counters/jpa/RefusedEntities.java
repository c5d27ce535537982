package dev.counters.jpa;

import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Inheritance;
import jakarta.persistence.InheritanceType;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.JoinTable;
import jakarta.persistence.ManyToMany;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.PrePersist;
import jakarta.persistence.SecondaryTable;
import jakarta.persistence.Table;
import jakarta.persistence.UniqueConstraint;
import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.hibernate.annotations.Cache;
import org.hibernate.annotations.CacheConcurrencyStrategy;
import org.hibernate.annotations.ColumnTransformer;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Filter;
import org.hibernate.annotations.FilterDef;
import org.hibernate.annotations.Formula;
import org.hibernate.annotations.OptimisticLockType;
import org.hibernate.annotations.OptimisticLocking;
import org.hibernate.annotations.SQLDelete;
import org.hibernate.annotations.SQLInsert;
import org.hibernate.annotations.SQLRestriction;
import org.hibernate.annotations.SQLUpdate;
import org.hibernate.annotations.Subselect;
import org.hibernate.envers.Audited;
import org.hibernate.envers.NotAudited;

/** Entities that would each change a result. */
final class RefusedEntities {
    private RefusedEntities() {}

    @MappedSuperclass
    static class Stocked {
        @Id
        Long id;

        @Column(updatable = false)
        long quantity;
    }

    @MappedSuperclass
    @IdClass(PairId.class)
    static class Pairing {
        @Id
        Long memberId;

        @Id
        Long postId;
    }

    record PairId(Long memberId, Long postId) implements Serializable {}

    @Entity(name = "Post")
    static class Post {
        @Id
        Long id;

        long likeCount;

        @Formula("like_count * 2")
        long doubled;

        @ManyToMany
        @OrderColumn
        List<Post> ranked;

        @ManyToMany
        @JoinTable(name = "visible")
        @org.hibernate.annotations.SQLJoinTableRestriction("1 = 1")
        Set<Post> visible;

        @OneToMany
        @JoinColumn(name = "parent_id")
        Set<Post> replies;
    }

    @Entity(name = "PlainLike")
    static class PlainLike extends Pairing {}

    @Entity(name = "KeylessLike")
    static class KeylessLike {
        @Id
        @GeneratedValue
        Long id;

        long memberId;
        long postId;
    }

    @Entity(name = "CallbackLike")
    static class CallbackLike extends Pairing {
        @Column(nullable = false)
        Instant createdAt;

        boolean deleted;

        @PrePersist
        void stamp() {
            createdAt = Instant.now();
        }
    }

    @Entity(name = "AssignedLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class AssignedLike {
        @Id
        Long id;

        long memberId;
        long postId;
    }

    @Entity(name = "HiddenLike")
    @SQLDelete(sql = "update hidden_like set hidden = true where member_id = ? and post_id = ?")
    @SQLRestriction("hidden = false")
    static class HiddenLike extends Pairing {
        boolean hidden;
    }

    @Entity(name = "CustomLike")
    @SQLInsert(sql = "insert into custom_like (member_id, post_id) values (?, ?)")
    @FilterDef(name = "recent")
    @Filter(name = "recent", condition = "post_id > 100")
    static class CustomLike extends Pairing {}

    @Entity(name = "AuditedLike")
    @Audited
    static class AuditedLike extends Stocked {
        @Audited
        long memberId;

        long postId;
    }

    public static class Scrambler implements AttributeConverter<Long, Long> {
        @Override
        public Long convertToDatabaseColumn(Long id) {
            return id == null ? null : -id;
        }

        @Override
        public Long convertToEntityAttribute(Long stored) {
            return convertToDatabaseColumn(stored);
        }
    }

    @Entity(name = "ScrambledLike")
    static class ScrambledLike extends Stocked {
        @Convert(converter = Scrambler.class)
        Long memberId;

        long postId;
    }

    @Entity(name = "AuditedProduct")
    @Audited
    static class AuditedProduct {
        @Id
        Long id;

        @Column(updatable = false)
        long quantity;

        @NotAudited
        @Column(updatable = false)
        long views;
    }

    @Entity(name = "FilteredProduct")
    @Filter(name = "recent", condition = "id > 100")
    static class FilteredProduct extends Stocked {}

    @Entity(name = "CustomProduct")
    @SQLUpdate(sql = "update custom_product set quantity = 0 where id = ?")
    static class CustomProduct extends Stocked {}

    @Entity(name = "FrozenProduct")
    @Cache(usage = CacheConcurrencyStrategy.READ_ONLY)
    static class FrozenProduct extends Stocked {}

    @Entity(name = "ComparedProduct")
    @DynamicUpdate
    @OptimisticLocking(type = OptimisticLockType.ALL)
    static class ComparedProduct extends Stocked {}

    @Entity(name = "TwiceMappedProduct")
    static class TwiceMappedProduct extends Stocked {}

    @Entity(name = "ProductForm")
    @Table(name = "TwiceMappedProduct")
    static class ProductForm {
        @Id
        Long id;

        long quantity;
    }

    @Entity(name = "SplitProduct")
    @SecondaryTable(name = "split_stock")
    static class SplitProduct {
        @Id
        Long id;

        @Column(table = "split_stock", updatable = false)
        long quantity;
    }

    @Entity(name = "ScaledProduct")
    static class ScaledProduct {
        @Id
        Long id;

        @ColumnTransformer(read = "quantity / 10", write = "? * 10")
        @Column(updatable = false)
        long quantity;
    }

    @Entity(name = "PairedProduct")
    static class PairedProduct extends Pairing {
        @Column(updatable = false)
        long quantity;
    }

    @Entity(name = "QueriedProduct")
    @Subselect("select id, quantity from frozen_product")
    static class QueriedProduct extends Stocked {}

    @Entity(name = "SpreadProduct")
    @Inheritance(strategy = InheritanceType.TABLE_PER_CLASS)
    static class SpreadProduct extends Stocked {}

    @Entity(name = "SpreadSubProduct")
    static class SpreadSubProduct extends SpreadProduct {}
}
