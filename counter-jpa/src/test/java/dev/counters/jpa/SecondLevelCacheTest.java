package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Relation;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.ManyToMany;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import jakarta.persistence.Table;
import jakarta.persistence.UniqueConstraint;
import jakarta.persistence.Version;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.hibernate.Session;
import org.hibernate.annotations.Cache;
import org.hibernate.annotations.CacheConcurrencyStrategy;
import org.hibernate.annotations.Immutable;
import org.hibernate.stat.Statistics;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test first fills the cache, so that a stale entry would be served. */
class SecondLevelCacheTest {
    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final Relation<Long, Long> WATCHES = Relation.named("watches", Long.class, Long.class);
    private static final Amount<Long> POINTS = Amount.named("points", Long.class);

    private static Unit unit;
    private static JpaCounterPort port;
    private static Counters counters;

    private long member;
    private long post;

    @Entity(name = "Member")
    @Cache(usage = CacheConcurrencyStrategy.NONSTRICT_READ_WRITE)
    static class Member {
        @Id
        @GeneratedValue
        Long id;

        @Column(updatable = false)
        long points;

        @ManyToMany(mappedBy = "watchers")
        @Cache(usage = CacheConcurrencyStrategy.READ_WRITE)
        Set<Post> watched;
    }

    @Entity(name = "Post")
    @Cache(usage = CacheConcurrencyStrategy.READ_WRITE)
    static class Post {
        @Id
        @GeneratedValue
        Integer id;

        @Version
        long version;

        String title;

        @Column(updatable = false)
        long likeCount;

        @OneToMany(mappedBy = "post")
        @Cache(usage = CacheConcurrencyStrategy.READ_WRITE)
        Set<PostLike> likes;

        @ManyToMany
        @Cache(usage = CacheConcurrencyStrategy.READ_WRITE)
        Set<Member> watchers;
    }

    @Entity(name = "PostSummary")
    @Table(name = "Post")
    @Immutable
    @Cache(usage = CacheConcurrencyStrategy.READ_WRITE)
    static class PostSummary {
        @Id
        Integer id;

        long likeCount;
    }

    @Entity(name = "PostLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    @Cache(usage = CacheConcurrencyStrategy.READ_WRITE)
    static class PostLike {
        @Id
        @GeneratedValue
        Long id;

        long memberId;

        @ManyToOne(fetch = FetchType.LAZY)
        Post post;
    }

    @BeforeAll
    static void open() {
        unit = new Unit(DevServer.POSTGRESQL, SecondLevelCacheTest.class, Unit.CACHED);
        Consumer<JpaCounterPort.Builder> mapping = builder -> builder.relation(
                        LIKES,
                        r -> r.entity(PostLike.class)
                                .actor("memberId")
                                .target("post")
                                .targetCount("likeCount"))
                .relation(WATCHES, r -> r.collection(Post.class, "watchers"))
                .amount(POINTS, a -> a.entity(Member.class).value("points"));
        unit.port(mapping).close();
        port = unit.port(mapping);
        counters = unit.counters(port);
    }

    @AfterAll
    static void close() throws Exception {
        unit.close();
    }

    @BeforeEach
    void createAMemberAndACachedPost() {
        member = unit.persist(new Member()).id;
        post = unit.persist(new Post()).id;
        assertServedFromTheCache(this::likeCount);
    }

    @Test
    void aLikeIsSeenThroughEveryEntityOfTheTableAndThePostIsThenCachedAgain() {
        assertServedFromTheCache(() -> unit.find(PostSummary.class, (int) post));

        counters.relation(LIKES).add(member, post);

        assertThat(likeCount()).isOne();
        assertThat(unit.find(PostSummary.class, (int) post).likeCount).isOne();
        assertServedFromTheCache(this::likeCount);
    }

    @Test
    void otherPostsStayInTheCache() {
        long other = unit.persist(new Post()).id;

        counters.relation(LIKES).add(member, other);

        assertThat(statementsOf(this::likeCount)).isZero();
    }

    @Test
    void aReaderWhoRefillsTheCacheBeforeTheCommitLeavesNothingStale() {
        unit.factory.inTransaction(session -> {
            counters.within(port.join(session))
                    .apply(ChangeSet.of(Change.add(LIKES, member, post), Change.add(POINTS, member, 5)));
            assertThat(List.of(likeCount(), likeRows(), queriedCount(), points()))
                    .containsOnly(0L);
        });

        assertThat(List.of(likeCount(), likeRows(), queriedCount(), points())).containsExactly(1L, 1L, 1L, 5L);
    }

    @Test
    void aReaderWhoseSnapshotIsOlderThanTheLikeCannotCacheIt() {
        unit.factory.inTransaction(session -> session.find(Post.class, (int) post).title = "A later version");

        unit.factory.inTransaction(reader -> {
            reader.doWork(connection ->
                    connection.createStatement().execute("set transaction isolation level repeatable read; select 1"));
            counters.relation(LIKES).add(member, post);
            assertThat(reader.find(Post.class, (int) post).likeCount).isZero();
        });

        assertThat(likeCount()).isOne();
    }

    @Test
    void savingAStalePostDoesNotCacheItsOldCount() {
        unit.factory.inTransaction(session -> {
            Post stale = session.find(Post.class, (int) post);
            counters.relation(LIKES).add(member, post);
            assertThat(likeCount()).isOne();
            stale.title = "Saved";
        });

        assertThat(unit.find(Post.class, (int) post))
                .extracting(saved -> saved.title, saved -> saved.likeCount)
                .containsExactly("Saved", 1L);
        assertServedFromTheCache(this::likeCount);
    }

    @Test
    void forcingANewVersionOfAStalePostDoesNotCacheItsOldCount() {
        unit.factory.inTransaction(session -> {
            session.createQuery("from Post where id = :id", Post.class)
                    .setParameter("id", (int) post)
                    .setLockMode(LockModeType.OPTIMISTIC_FORCE_INCREMENT)
                    .getSingleResult();
            counters.relation(LIKES).add(member, post);
            assertThat(likeCount()).isOne();
        });

        assertThat(likeCount()).isOne();
        assertThat(unit.number("select version from post where id = ?", post)).isOne();
    }

    @Test
    void anEditThatIsFlushedBeforeAJoinedLikeDoesNotCacheTheOldCount() {
        unit.factory.inTransaction(session -> {
            session.find(Post.class, (int) post).title = "Saved";
            counters.within(port.join(session)).relation(LIKES).add(member, post);
        });

        assertThat(likeCount()).isOne();
    }

    @Test
    void aPostThatIsCreatedAndLikedInOneTransactionIsNotCachedWithoutTheLike() {
        unit.factory.inTransaction(session -> {
            Post created = new Post();
            session.persist(created);
            post = created.id;
            counters.within(port.join(session)).relation(LIKES).add(member, post);
        });

        assertThat(likeCount()).isOne();
    }

    @Test
    void aLikeThatIsRolledBackIsNeverInAnyCache() {
        unit.factory.inSession(session -> {
            session.beginTransaction();
            counters.within(port.join(session)).relation(LIKES).add(member, post);
            assertThat(session.find(Post.class, (int) post).likeCount).isOne();
            assertThat(session.find(Post.class, (int) post).likes).hasSize(1);
            assertThat(queriedCount(session)).isOne();
            assertThat(List.of(likeCount(), likeRows(), queriedCount())).containsOnly(0L);
            session.getTransaction().rollback();
        });

        assertThat(List.of(likeCount(), likeRows(), queriedCount())).containsOnly(0L);
        assertThat(unit.number("select count(*) from post_like where post_id = ?", post))
                .isZero();
        assertServedFromTheCache(this::likeCount);
    }

    @Test
    void aCachedLinkEntityIsGoneAfterAnUnlike() {
        counters.relation(LIKES).add(member, post);
        long like = unit.number("select id from post_like where post_id = ?", post);
        assertServedFromTheCache(() -> unit.find(PostLike.class, like));
        assertServedFromTheCache(this::likeRows);

        counters.relation(LIKES).remove(member, post);

        assertThat(unit.find(PostLike.class, like)).isNull();
        assertThat(likeRows()).isZero();
    }

    @Test
    void bothSidesOfACachedManyToManySeeANewPair() {
        Supplier<List<Integer>> sizes = () -> unit.factory.fromSession(session -> List.of(
                session.find(Post.class, (int) post).watchers.size(),
                session.find(Member.class, member).watched.size()));
        assertServedFromTheCache(sizes::get);

        counters.relation(WATCHES).add(member, post);

        assertThat(sizes.get()).containsExactly(1, 1);
    }

    @Test
    void cachedQueriesOverCountsAndPairsSeeALikeAndARepair() {
        LongSupplier pairs = () -> unit.factory.fromSession(
                session -> session.createQuery("select count(*) from PostLike where memberId = :member", Long.class)
                        .setParameter("member", member)
                        .setCacheable(true)
                        .getSingleResult());
        assertServedFromTheCache(this::queriedCount);
        assertServedFromTheCache(pairs::getAsLong);

        counters.relation(LIKES).add(member, post);
        assertThat(List.of(queriedCount(), pairs.getAsLong(), likeCount())).containsOnly(1L);

        unit.database.execute("delete from post_like where post_id = " + post);
        assertServedFromTheCache(this::likeCount);
        counters.relation(LIKES).repair();
        assertThat(List.of(queriedCount(), likeCount())).containsOnly(0L);
    }

    private long likeCount() {
        return unit.find(Post.class, (int) post).likeCount;
    }

    private long likeRows() {
        return unit.factory.fromSession(
                session -> session.find(Post.class, (int) post).likes.size());
    }

    private long points() {
        return unit.find(Member.class, member).points;
    }

    private long queriedCount() {
        return unit.factory.fromSession(this::queriedCount);
    }

    private long queriedCount(Session session) {
        return session.createQuery("select likeCount from Post where id = :id", Long.class)
                .setParameter("id", (int) post)
                .setCacheable(true)
                .getSingleResult();
    }

    private static void assertServedFromTheCache(Runnable read) {
        read.run();
        assertThat(statementsOf(read)).as("statements of a repeated read").isZero();
    }

    private static long statementsOf(Runnable read) {
        Statistics statistics = unit.factory.getStatistics();
        long before = statistics.getPrepareStatementCount();
        read.run();
        return statistics.getPrepareStatementCount() - before;
    }
}
