package dev.counters.mybatis;

import static dev.counters.mybatis.Sessions.POST;
import static dev.counters.testkit.Domain.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.mybatis.Sessions.CachedPosts;
import dev.counters.mybatis.Sessions.Posts;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSessionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mybatis.spring.SqlSessionFactoryBean;
import org.mybatis.spring.SqlSessionTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

class SpringManagedTest {
    private final ContractDatabase tables = Sessions.seeded(DevServer.POSTGRESQL);
    private final TransactionTemplate transactions =
            new TransactionTemplate(new DataSourceTransactionManager(tables.pool()));
    private SqlSessionFactory factory;
    private SqlSessionTemplate template;
    private MyBatisCounterPort port;
    private Counters counters;

    @BeforeEach
    void open() throws Exception {
        SqlSessionFactoryBean bean = new SqlSessionFactoryBean();
        bean.setDataSource(tables.pool());
        factory = bean.getObject();
        template = new SqlSessionTemplate(factory, ExecutorType.BATCH);
        port = Sessions.mapped(factory).build();
        counters = Counters.on(port);
        // Spring registers a mapper when its bean is first needed, which may be after the port is built.
        factory.getConfiguration().addMapper(Posts.class);
        factory.getConfiguration().addMapper(CachedPosts.class);
    }

    @AfterEach
    void close() {
        counters.close();
        port.close();
        assertThat(tables.pool().getHikariPoolMXBean().getActiveConnections()).isZero();
    }

    @Test
    void aJoinedCallSeesTheBatchedInsertAndCommitsWithIt() {
        transactions.executeWithoutResult(status -> {
            template.getMapper(Posts.class).create(2);
            joined(status).add(1L, 2L);
            assertThat(template.getMapper(Posts.class).likes(2)).isOne();
        });

        assertThat(tables.stored(LIKES.targetSide(), 2L)).isOne();
    }

    @Test
    void aRollbackTakesTheJoinedLikeAndLeavesTheSelfCommittingOne() {
        transactions.executeWithoutResult(status -> {
            counters.relation(LIKES).add(1L, POST);
            joined(status).add(2L, POST);
            assertThat(template.getMapper(CachedPosts.class).likes(POST)).isEqualTo(2);
            status.setRollbackOnly();
        });

        assertThat(tables.paired(LIKES.targetSide(), POST)).containsExactly(1L);
        assertThat(Sessions.cachedLikes(factory)).isOne();
    }

    @Test
    void aRefillBetweenTheSessionsCommitAndTheRealOneIsCleared() {
        List<Long> readMeanwhile = new ArrayList<>();
        transactions.executeWithoutResult(status -> {
            joined(status).add(1L, POST);
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void beforeCompletion() {
                    readMeanwhile.add(CompletableFuture.supplyAsync(() -> Sessions.cachedLikes(factory))
                            .join());
                }
            });
        });

        assertThat(readMeanwhile).containsExactly(0L);
        assertThat(Sessions.cachedLikes(factory)).isOne();
    }

    @Test
    void aTemplateOutsideATransactionIsRefused() {
        assertThatThrownBy(() ->
                        counters.within(port.join(template)).relation(LIKES).add(1L, POST))
                .hasMessageContaining("only inside a transaction");
    }

    private RelationCounter<Long, Long> joined(TransactionStatus status) {
        Consumer<Runnable> afterTransaction =
                work -> TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                    @Override
                    public void afterCompletion(int outcome) {
                        work.run();
                    }
                });
        return counters.within(port.join(template, status::setRollbackOnly, afterTransaction))
                .relation(LIKES);
    }
}
