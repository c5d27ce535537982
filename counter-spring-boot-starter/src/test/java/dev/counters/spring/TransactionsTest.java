package dev.counters.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.devservers.DevServer;
import dev.counters.spring.fixture.Callers;
import dev.counters.spring.fixture.Post;
import dev.counters.spring.fixture.Stack;
import java.util.concurrent.atomic.AtomicLong;
import javax.sql.DataSource;
import org.apache.ibatis.annotations.CacheNamespace;
import org.apache.ibatis.annotations.Select;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mybatis.spring.SqlSessionTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs the transaction rules for each adapter and transaction manager. */
class TransactionsTest {

    @Nested
    class Jpa extends TransactionRules {
        Jpa() {
            super(Stack.JPA, DevServer.POSTGRESQL);
        }

        @Test
        void aLoadedPostShowsAJoinedLikeAndKeepsItsUnflushedEdit() {
            inTransaction(status -> {
                Post post = entityManager().find(Post.class, 1L);
                post.retitle("edited");
                likes.add(1L, 1L);
                assertThat(post.likeCount()).isEqualTo(1);
            });

            assertThat(stored(1)).isEqualTo(1);
            assertThat(database.queryLong("select count(*) from post where title = 'edited'"))
                    .isEqualTo(1);
        }

        @Test
        void aLikeAfterTheCommitFlushesNoLateEdit() {
            inTransaction(status -> {
                Post post = entityManager().find(Post.class, 2L);
                publish(() -> {
                    post.retitle("too late");
                    likes.add(1L, 1L);
                });
            });

            assertThat(stored(1)).isEqualTo(1);
            assertThat(database.queryLong("select count(title) from post")).isZero();
        }

        @Test
        void springDataAuditingFieldsAreFilled() {
            likes.add(1L, 1L);

            assertThat(database.queryLong("select count(created_at) + count(updated_at) from post_like"))
                    .isEqualTo(2);
        }

        @Test
        void aTransactionOfTheJdbcManagerIsRefusedAndNotPassedBy() {
            var jdbcOnly = new TransactionTemplate(new JdbcTransactionManager(context.getBean(DataSource.class)));

            assertThatThrownBy(() -> jdbcOnly.executeWithoutResult(status -> likes.add(1L, 1L)))
                    .isInstanceOf(IllegalTransactionStateException.class)
                    .hasMessageContaining("JpaTransactionManager");
            assertThat(stored(1)).isZero();
        }
    }

    @Nested
    class Jdbc extends TransactionRules {
        Jdbc() {
            super(Stack.JDBC, DevServer.POSTGRESQL);
        }

        @Test
        void aListenerOfAManagerThatIsNoBeanCommitsByItself() {
            var manager = new JdbcTransactionManager(context.getBean(DataSource.class));
            AtomicLong seen = new AtomicLong();

            new TransactionTemplate(manager).executeWithoutResult(status -> publish(() -> seen.set(likeAndLook())));

            assertThat(seen).hasValue(1);
        }

        @Test
        void aNestedTransactionTakesItsLikeBackToTheSavepoint() {
            inTransaction(outer -> {
                with(Propagation.NESTED).executeWithoutResult(inner -> {
                    likes.add(1L, 1L);
                    inner.setRollbackOnly();
                });
                likes.add(1L, 2L);
                assertThat(stored(2)).isZero();
            });

            assertThat(stored(1)).isZero();
            assertThat(stored(2)).isEqualTo(1);
        }
    }

    @Nested
    class JdbcUnderJpa extends TransactionRules {
        JdbcUnderJpa() {
            super(Stack.JDBC_UNDER_JPA, DevServer.POSTGRESQL);
        }
    }

    @Nested
    class MyBatis extends TransactionRules {
        MyBatis() {
            super(Stack.MYBATIS, DevServer.POSTGRESQL);
        }

        @ParameterizedTest
        @EnumSource(names = {"REQUIRED", "SUPPORTS"})
        void aMapperDoesNotRepeatTheCountThatItReadBeforeALike(Propagation propagation) {
            PostMapper posts = mapper(PostMapper.class);

            with(propagation).executeWithoutResult(status -> {
                assertThat(posts.likeCount(1)).isZero();
                likes.add(1L, 1L);
                assertThat(posts.likeCount(1)).isEqualTo(1);
            });
        }

        @Test
        void aCacheRefilledJustBeforeTheCommitShowsTheNewCountAfterIt() {
            CachedPostMapper posts = mapper(CachedPostMapper.class);

            inTransaction(status -> {
                likes.add(1L, 1L);
                TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                    @Override
                    public void beforeCompletion() {
                        Callers.together(1, reader -> posts.likeCount(1));
                    }
                });
            });

            assertThat(posts.likeCount(1)).isEqualTo(1);
        }

        private <M> M mapper(Class<M> type) {
            SqlSessionTemplate sessions = context.getBean(SqlSessionTemplate.class);
            if (!sessions.getConfiguration().hasMapper(type)) {
                sessions.getConfiguration().addMapper(type);
            }
            return sessions.getMapper(type);
        }
    }

    @Nested
    @Tag("long")
    class JpaOnMariaDb extends TransactionRules {
        JpaOnMariaDb() {
            super(Stack.JPA, DevServer.MARIADB);
        }
    }

    @Nested
    @Tag("long")
    class MyBatisOnMariaDb extends TransactionRules {
        MyBatisOnMariaDb() {
            super(Stack.MYBATIS, DevServer.MARIADB);
        }
    }

    interface PostMapper {
        @Select("select like_count from post where id = #{id}")
        long likeCount(long id);
    }

    @CacheNamespace
    interface CachedPostMapper {
        @Select("select like_count from post where id = #{id}")
        long likeCount(long id);
    }
}
