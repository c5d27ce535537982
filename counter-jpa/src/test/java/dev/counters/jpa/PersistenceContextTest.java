package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.CounterOperations;
import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import dev.counters.domain.StoreException;
import dev.counters.jdbc.mapping.Strategy;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.FlushModeType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OptimisticLockException;
import jakarta.persistence.Table;
import jakarta.persistence.UniqueConstraint;
import jakarta.persistence.Version;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.hibernate.FlushMode;
import org.hibernate.SessionFactory;
import org.hibernate.annotations.UpdateTimestamp;
import org.hibernate.resource.jdbc.spi.StatementInspector;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a call does to the caller's entity manager. */
class PersistenceContextTest {
    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final Amount<Long> STOCK = Amount.named("stock", Long.class);
    private static final Amount<Long> RESERVED = Amount.named("reserved", Long.class);
    private static final List<String> STATEMENTS = new CopyOnWriteArrayList<>();

    private static Unit unit;
    private static JpaCounterPort port;
    private static Counters counters;

    @Entity(name = "Post")
    static class Post {
        @Id
        @GeneratedValue
        Long id;

        @Version
        long version;

        @UpdateTimestamp
        Instant updatedAt;

        String title = "Draft";

        @Column(updatable = false)
        int likeCount;

        int likeCount() {
            return likeCount;
        }
    }

    @Entity(name = "PostLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class PostLike {
        @Id
        @GeneratedValue
        Long id;

        long memberId;

        @ManyToOne
        Post post;
    }

    @Entity(name = "Product")
    static class Product {
        @Id
        @GeneratedValue
        Long id;

        @Version
        int version;

        String name;

        @Column(updatable = false)
        long quantity = 10;

        @Column(updatable = false)
        long reserved;
    }

    @BeforeAll
    static void open() {
        StatementInspector recorder = sql -> {
            STATEMENTS.add(sql);
            return sql;
        };
        unit = new Unit(
                DevServer.POSTGRESQL,
                PersistenceContextTest.class,
                Map.of("hibernate.session_factory.statement_inspector", recorder));
        unit.database.execute("alter table product add check (quantity <> 13)");
        port = unit.port(builder -> builder.relation(
                        LIKES,
                        r -> r.entity(PostLike.class)
                                .actor("memberId")
                                .target("post")
                                .targetCount("likeCount"))
                .amount(
                        STOCK,
                        a -> a.entity(Product.class)
                                .value("quantity")
                                .version("version")
                                .strategy(Strategy.OPTIMISTIC_LOCK))
                .amount(
                        RESERVED,
                        a -> a.entity(Product.class)
                                .value("reserved")
                                .version("version")
                                .strategy(Strategy.OPTIMISTIC_LOCK)));
        counters = unit.counters(port);
    }

    @AfterAll
    static void close() throws Exception {
        unit.close();
    }

    @Test
    void savingTheTitleOfAStalePostKeepsItsLikesAndMeetsNoVersionConflict() {
        long id = unit.persist(new Post()).id;

        unit.factory.inTransaction(session -> {
            Post post = session.find(Post.class, id);
            LongStream.rangeClosed(1, 5)
                    .forEach(member -> counters.relation(LIKES).add(member, id));
            post.title = "Final";
        });

        assertThat(unit.number("select like_count from post where id = ? and title = 'Final'", id))
                .isEqualTo(5);
    }

    @Test
    void anUnflushedTitleAndAJoinedLikeAreBothStored() {
        long id = unit.persist(new Post()).id;

        unit.factory.inTransaction(session -> {
            Post post = session.find(Post.class, id);
            post.title = "Final";
            joined(session).relation(LIKES).add(1L, id);
            assertThat(post.likeCount).isOne();
            assertThat(session.contains(post)).isTrue();
        });

        assertThat(unit.number("select like_count from post where id = ? and title = 'Final'", id))
                .isOne();
    }

    @Test
    void aLoadedPostShowsTheNewCountAndNothingElseOfItChanges() {
        long id = unit.persist(new Post()).id;
        Post before = unit.find(Post.class, id);

        unit.factory.inTransaction(session -> {
            Post post = session.find(Post.class, id);
            joined(session).relation(LIKES).add(1L, id);
            assertThat(post.likeCount).isOne();
            assertThat(session.isDirty()).isFalse();
        });

        assertThat(unit.find(Post.class, id))
                .extracting(post -> post.version, post -> post.updatedAt, post -> post.likeCount)
                .containsExactly(before.version, before.updatedAt, 1);
    }

    @Test
    void readOnlyEntitiesAndProxiesShowTheNewCountToo() {
        long readOnlyId = unit.persist(new Post()).id;
        long proxiedId = unit.persist(new Post()).id;

        unit.factory.inTransaction(session -> {
            Post readOnly = session.find(Post.class, readOnlyId);
            session.setReadOnly(readOnly, true);
            Post proxy = session.getReference(Post.class, proxiedId);
            for (long member = 1; member <= 2; member++) {
                joined(session)
                        .apply(ChangeSet.of(
                                Change.add(LIKES, member, readOnlyId), Change.add(LIKES, member, proxiedId)));
                assertThat(List.of(readOnly.likeCount(), proxy.likeCount())).containsOnly((int) member);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(FlushModeType.class)
    void aJoinedCallSeesAPendingInsertAndKeepsTheFlushMode(FlushModeType mode) {
        unit.factory.inTransaction(session -> {
            session.setFlushMode(mode);
            Post post = new Post();
            session.persist(post);

            assertThat(joined(session).relation(LIKES).add(1L, post.id).value()).isOne();
            assertThat(session.getFlushMode()).isEqualTo(mode);
        });
    }

    @Test
    void aSessionThatFlushesManuallyKeepsItsEditsToItself() {
        long id = unit.persist(new Post()).id;

        unit.factory.inTransaction(session -> {
            session.setHibernateFlushMode(FlushMode.MANUAL);
            session.find(Post.class, id).title = "Held back";
            joined(session).relation(LIKES).add(1L, id);
        });

        assertThat(unit.number("select like_count from post where id = ? and title = 'Draft'", id))
                .isOne();
    }

    @Test
    void stockIsSetToTenWhileALoadedEntitySaysTenAndTheRowSaysSeven() {
        long id = unit.persist(new Product()).id;

        unit.factory.inTransaction(session -> {
            Product product = session.find(Product.class, id);
            counters.amount(STOCK).subtract(id, 3);
            joined(session).amount(STOCK).set(id, 10);
            assertThat(product.quantity).isEqualTo(10);
        });

        assertThat(unit.number("select quantity from product where id = ?", id)).isEqualTo(10);
    }

    @Test
    void aLoadedEntityFollowsTheVersionThatItsOwnTransactionMoved() {
        long id = unit.persist(new Product()).id;

        unit.factory.inTransaction(session -> {
            Product product = session.find(Product.class, id);
            joined(session).amount(STOCK).subtract(id, 1);
            joined(session).apply(ChangeSet.of(Change.subtract(STOCK, id, 2), Change.add(RESERVED, id, 2)));
            assertThat(session.isDirty()).isFalse();
            product.name = "Renamed";
        });

        assertThat(unit.number("select quantity from product where id = ? and name = 'Renamed'", id))
                .isEqualTo(7);
    }

    @Test
    void aJoinedCallDoesNotHideSomebodyElsesEditFromTheVersionCheck() {
        long id = unit.persist(new Product()).id;

        assertThatThrownBy(() -> unit.factory.inTransaction(session -> {
                    Product product = session.find(Product.class, id);
                    unit.factory.inTransaction(other -> other.find(Product.class, id).name = "Theirs");
                    joined(session).amount(STOCK).subtract(id, 1);
                    product.name = "Mine";
                    session.flush();
                }))
                .isInstanceOf(OptimisticLockException.class);

        assertThat(unit.find(Product.class, id).name).isEqualTo("Theirs");
    }

    @Test
    void aRefusalLeavesTheTransactionAbleToCommit() {
        long id = unit.persist(new Product()).id;

        unit.factory.inTransaction(session -> {
            assertThatThrownBy(() -> joined(session).amount(STOCK).subtract(id, 11))
                    .isInstanceOf(RefusedException.class);
            assertThatThrownBy(() -> joined(session).relation(LIKES).add(1L, -1L))
                    .isInstanceOf(RefusedException.class);
            assertThat(session.getTransaction().getRollbackOnly()).isFalse();
            joined(session).amount(STOCK).subtract(id, 4);
        });

        assertThat(unit.number("select quantity from product where id = ?", id)).isEqualTo(6);
    }

    @Test
    void aFailedStatementDoesNotMarkTheTransactionRollbackOnly() {
        long id = unit.persist(new Product()).id;

        unit.factory.inTransaction(session -> {
            assertThatThrownBy(() -> joined(session).amount(STOCK).add(id, 3)).isInstanceOf(StoreException.class);
            joined(session).amount(STOCK).add(id, 4);
        });

        assertThat(unit.number("select quantity from product where id = ?", id)).isEqualTo(14);
    }

    @Test
    void aBorrowedCallCommitsAndFlushesNothing() {
        long id = unit.persist(new Post()).id;

        unit.factory.inSession(session -> {
            Post post = session.find(Post.class, id);
            post.title = "Not to be saved";
            try (Counters borrowed =
                    Counters.builder(port.borrow(session)).groupCommit(false).build()) {
                borrowed.relation(LIKES).add(1L, id);
            }

            assertThat(unit.number("select like_count from post where id = ? and title = 'Draft'", id))
                    .isOne();
            assertThat(post.likeCount).isOne();
            assertThat(unit.pool.getHikariPoolMXBean().getActiveConnections()).isZero();
        });
    }

    @Test
    void borrowingATransactionOrJoiningNoneIsAnErrorThatWritesNothing() {
        long id = unit.persist(new Post()).id;

        unit.factory.inSession(session -> assertThatThrownBy(
                        () -> joined(session).relation(LIKES).add(1L, id))
                .hasMessageContaining("no transaction to join"));
        unit.factory.inTransaction(session -> {
            try (Counters borrowed =
                    Counters.builder(port.borrow(session)).groupCommit(false).build()) {
                assertThatThrownBy(() -> borrowed.relation(LIKES).add(1L, id))
                        .hasMessageContaining("port.join(entityManager)");
            }
        });

        assertThat(unit.number("select count(*) from post_like where post_id = ?", id))
                .isZero();
    }

    @Test
    void anEntityManagerOfAnotherFactoryIsRefused() {
        try (SessionFactory other = Unit.factory(unit.pool, PersistenceContextTest.class, Map.of())) {
            other.inTransaction(session -> assertThatThrownBy(
                            () -> joined(session).relation(LIKES).add(1L, 1L))
                    .hasMessageContaining("Build a port for each factory"));
        }
    }

    @Test
    void anInspectorSeesTheCountUpdateAndKeepsCallsOnTheirOwnThreads() {
        long id = unit.persist(new Post()).id;
        STATEMENTS.clear();

        counters.relation(LIKES).add(1L, id);

        assertThat(STATEMENTS)
                .anySatisfy(
                        sql -> assertThat(sql).containsIgnoringCase("update").contains("like_count"));
        assertThat(port.callContext()).isEmpty();
    }

    @Test
    void aFeedOfFiftyPostsCostsTwoQueries() {
        List<Long> feed =
                Stream.generate(() -> unit.persist(new Post()).id).limit(50).toList();
        counters.relation(LIKES).add(1L, feed.get(7));
        STATEMENTS.clear();

        assertThat(counters.relation(LIKES).counts(feed)).hasSize(50).containsEntry(feed.get(7), 1L);
        assertThat(counters.relation(LIKES).among(1L, feed)).containsExactly(feed.get(7));

        assertThat(STATEMENTS).hasSize(2);
    }

    private static CounterOperations joined(EntityManager entityManager) {
        return counters.within(port.join(entityManager));
    }
}
