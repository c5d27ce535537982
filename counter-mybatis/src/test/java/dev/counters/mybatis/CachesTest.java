package dev.counters.mybatis;

import static dev.counters.mybatis.Sessions.POST;
import static dev.counters.mybatis.Sessions.cachedLikes;
import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.CallerScope;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.MappingException;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.mybatis.Sessions.CachedBookmarks;
import dev.counters.mybatis.Sessions.CachedPosts;
import dev.counters.mybatis.Sessions.Posts;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CachesTest {
    private final ContractDatabase tables = Sessions.seeded(DevServer.POSTGRESQL);
    private final SqlSessionFactory factory =
            Sessions.factory(tables.pool(), Posts.class, CachedPosts.class, CachedBookmarks.class);
    private final MyBatisCounterPort port = Sessions.mapped(factory).build();
    private final Counters counters = Counters.on(port);

    @AfterEach
    void close() {
        counters.close();
        port.close();
        assertThat(tables.pool().getHikariPoolMXBean().getActiveConnections()).isZero();
    }

    @Test
    void aWriteClearsTheSecondLevelCacheAndACallThatChangesNothingDoesNot() {
        assertThat(cachedLikes(factory)).isZero();

        counters.relation(LIKES).add(1L, POST);
        assertThat(cachedLikes(factory)).isOne();

        tables.overwrite(LIKES.targetSide(), POST, 50);
        counters.relation(LIKES).add(1L, POST);
        assertThat(cachedLikes(factory)).isOne();
    }

    @Test
    void aPairWithNoCountColumnClearsItToo() {
        assertThat(cachedBookmarks()).isZero();

        counters.relation(BOOKMARKS).add(1L, POST);

        assertThat(cachedBookmarks()).isOne();
    }

    @Test
    void aReaderThatRefillsTheCacheBetweenTheUpdateAndItsCommitLeavesNothingStale() {
        List<Long> readMeanwhile = new CopyOnWriteArrayList<>();
        factory.getConfiguration().addInterceptor(new Spy(seen -> {
            if (seen.updatesLikes()) {
                readMeanwhile.add(cachedLikes(factory));
            }
        }));

        counters.relation(LIKES).add(1L, POST);

        assertThat(readMeanwhile).containsExactly(0L);
        assertThat(cachedLikes(factory)).isOne();
    }

    @ParameterizedTest
    @EnumSource
    void aJoinedSessionSeesItsNewCountAndOthersSeeItOnceCommitted(ExecutorType executor) {
        try (SqlSession session = factory.openSession(executor)) {
            assertThat(session.getMapper(Posts.class).likes(POST)).isZero();
            assertThat(session.getMapper(CachedPosts.class).likes(POST)).isZero();

            counters.within(port.join(session)).relation(LIKES).add(1L, POST);

            assertThat(cachedLikes(factory)).isZero();
            assertThat(session.getMapper(Posts.class).likes(POST)).isOne();
            assertThat(session.getMapper(CachedPosts.class).likes(POST)).isOne();
            session.commit();
        }
        assertThat(cachedLikes(factory)).isOne();
    }

    @Test
    void whatAJoinedSessionReadBeforeItsLastWriteIsNotPublished() {
        try (SqlSession session = factory.openSession()) {
            RelationCounter<Long, Long> likes =
                    counters.within(port.join(session)).relation(LIKES);
            likes.add(1L, POST);
            assertThat(session.getMapper(CachedPosts.class).likes(POST)).isOne();
            likes.add(2L, POST);
            session.commit();
        }

        assertThat(cachedLikes(factory)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSessionThatDoesNotCommitLeavesNothingInTheTablesOrTheCache(boolean rollsBack) {
        try (SqlSession session = factory.openSession()) {
            counters.within(port.join(session)).relation(LIKES).add(1L, POST);
            assertThat(session.getMapper(CachedPosts.class).likes(POST)).isOne();
            if (rollsBack) {
                session.rollback();
                assertThat(session.getMapper(Posts.class).likes(POST)).isZero();
            }
        }

        assertThat(cachedLikes(factory)).isZero();
        assertThat(tables.paired(LIKES.targetSide(), POST)).isEmpty();
    }

    @Test
    void aBorrowedSessionCommitsAtOnceAndForgetsWhatItHadRead() {
        try (SqlSession session = factory.openSession();
                Counters borrowing = Counters.builder(port)
                        .callerScope(purpose -> new CallerScope.IdleConnection(port.borrow(session)))
                        .groupCommit(false)
                        .build()) {
            assertThat(session.getMapper(Posts.class).likes(POST)).isZero();
            assertThat(session.getMapper(CachedPosts.class).likes(POST)).isZero();
            session.getConnection().commit();

            borrowing.relation(LIKES).add(1L, POST);

            assertThat(tables.stored(LIKES.targetSide(), POST)).isOne();
            assertThat(session.getMapper(Posts.class).likes(POST)).isOne();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        assertThat(cachedLikes(factory)).isOne();
    }

    @Test
    void cachesThatAreNotNamedAreLeftAlone() {
        try (MyBatisCounterPort narrow = Sessions.mapped(factory)
                        .cachedIn(CachedPosts.class.getName())
                        .build();
                Counters onNarrow = Counters.on(narrow)) {
            assertThat(cachedLikes(factory) + cachedBookmarks()).isZero();

            onNarrow.apply(ChangeSet.of(Change.add(LIKES, 1L, POST), Change.add(BOOKMARKS, 1L, POST)));

            assertThat(cachedLikes(factory)).isOne();
            assertThat(cachedBookmarks()).isZero();
        }
        assertThatThrownBy(() -> Sessions.mapped(factory).cachedIn("PostMaper").build())
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("PostMaper, which has no second-level cache");
    }

    private long cachedBookmarks() {
        try (SqlSession session = factory.openSession()) {
            return session.getMapper(CachedBookmarks.class).count();
        }
    }
}
