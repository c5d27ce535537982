package dev.counters.jpa;

import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.SequenceGenerator;
import jakarta.persistence.Table;
import jakarta.persistence.UniqueConstraint;
import jakarta.persistence.Version;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Date;
import java.util.UUID;
import org.hibernate.FlushMode;
import org.hibernate.annotations.CreationTimestamp;
import org.hibernate.annotations.IdGeneratorType;
import org.hibernate.annotations.SQLDelete;
import org.hibernate.annotations.SQLRestriction;
import org.hibernate.annotations.SoftDelete;
import org.hibernate.annotations.SoftDeleteType;
import org.hibernate.annotations.SourceType;
import org.hibernate.annotations.UpdateTimestamp;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.id.IdentifierGenerator;
import org.springframework.data.annotation.CreatedDate;
import org.springframework.data.annotation.LastModifiedDate;

/** Link entities whose rows have more than the pair in them. */
final class NewRowEntities {
    private NewRowEntities() {}

    @MappedSuperclass
    static class Pairing {
        long memberId;
        long postId;
    }

    @Entity(name = "SequenceLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class SequenceLike extends Pairing {
        @Id
        @GeneratedValue(generator = "one")
        @SequenceGenerator(name = "one", sequenceName = "one_by_one", allocationSize = 1)
        Long id;
    }

    @Entity(name = "PooledLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class PooledLike extends Pairing {
        @Id
        @GeneratedValue(generator = "pooled")
        @SequenceGenerator(name = "pooled", sequenceName = "by_threes", allocationSize = 3)
        Long id;
    }

    @Entity(name = "UuidLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class UuidLike extends Pairing {
        @Id
        @GeneratedValue
        UUID id;
    }

    @IdGeneratorType(PrefixedIds.class)
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    @interface Prefixed {}

    public static class PrefixedIds implements IdentifierGenerator {
        @Override
        public Object generate(SharedSessionContractImplementor session, Object owner) {
            String dash = session.createSelectionQuery("select '-'", String.class)
                    .setHibernateFlushMode(FlushMode.MANUAL)
                    .getSingleResult();
            return owner.getClass().getSimpleName() + dash + UUID.randomUUID();
        }
    }

    @Entity(name = "PrefixedLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class PrefixedLike extends Pairing {
        @Id
        @Prefixed
        String id;
    }

    @Embeddable
    static class Stamps {
        @CreatedDate
        LocalDateTime made;

        @LastModifiedDate
        Instant touched;
    }

    @Entity(name = "StampedLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class StampedLike extends Pairing {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;

        @Version
        int version;

        @CreationTimestamp
        Instant createdAt;

        @UpdateTimestamp
        OffsetDateTime updatedAt;

        @CreationTimestamp(source = SourceType.DB)
        LocalDateTime storedAt;

        @CreatedDate
        Long createdMillis;

        @Embedded
        Stamps stamps;

        Date seenAt;
    }

    enum Source {
        WEB,
        APP
    }

    @Entity(name = "FilledLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class FilledLike extends Pairing {
        @Id
        Long id;

        @Enumerated(EnumType.STRING)
        Source named;

        Source numbered;
        String note;
    }

    @Entity(name = "Reaction")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id", "source"}))
    static class Reaction extends Pairing {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;

        @Enumerated(EnumType.STRING)
        Source source;
    }

    @Entity(name = "Interest")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class Interest extends Pairing {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;

        boolean liked;
        short saved;
    }

    @Entity(name = "SoftLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    @SoftDelete
    static class SoftLike extends Pairing {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;
    }

    @Entity(name = "ActiveLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    @SoftDelete(strategy = SoftDeleteType.ACTIVE, converter = org.hibernate.type.YesNoConverter.class)
    static class ActiveLike extends Pairing {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;
    }

    @Entity(name = "DatedLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    @SQLDelete(sql = "update dated_like set deleted_at = current_timestamp where id = ?")
    @SQLRestriction("deleted_at is null")
    static class DatedLike extends Pairing {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;

        LocalDateTime deletedAt;
    }
}
