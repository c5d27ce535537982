package dev.counters.spring;

import static dev.counters.spring.fixture.Blog.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ConflictException;
import dev.counters.domain.RefusedException;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.Callers;
import dev.counters.spring.fixture.Post;
import dev.counters.spring.fixture.Stack;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.task.VirtualThreadTaskExecutor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.UnexpectedRollbackException;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.event.TransactionPhase;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** What a call does in each kind of Spring transaction, as another connection sees it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class TransactionRules {

    private final Stack stack;
    private final DevServer server;
    DevDatabase database;
    ConfigurableApplicationContext context;
    RelationCounter<Long, Long> likes;
    private JdbcTemplate jdbc;

    TransactionRules(Stack stack, DevServer server) {
        this.stack = stack;
        this.server = server;
    }

    @BeforeAll
    void start() {
        database = Blog.newDatabase(server);
        context = stack.on(database).sources(Listener.class).run();
        likes = context.getBean(Counters.class).relation(LIKES);
        jdbc = context.getBean(JdbcTemplate.class);
    }

    @AfterEach
    void leavesNothingBehind() {
        assertThat(TransactionSynchronizationManager.getResourceMap()).isEmpty();
        Blog.reset(database);
    }

    @AfterAll
    void stop() {
        context.close();
        database.close();
    }

    @Test
    void outsideATransactionCallsCommitByThemselves() {
        Callers.together(32, member -> likes.add(member, 1L));

        assertThat(stored(1)).isEqualTo(32);
    }

    @Test
    void aJoinedLikeIsSeenByItsCallerAndStoredOnlyByTheCommit() {
        inTransaction(status -> {
            assertThat(likeAndLook()).isZero();
            assertThat(likes.count(1L)).isEqualTo(1);
        });

        assertThat(stored(1)).isEqualTo(1);
    }

    @Test
    void aJoinedLikeRollsBackWithItsCaller() {
        rolledBack(() -> likes.add(1L, 1L));

        assertThat(stored(1)).isZero();
    }

    @Test
    void aJoinedLikeSeesThePostThatItsCallerJustMade() {
        inTransaction(status -> {
            if (stack.hasHibernate()) {
                entityManager().persist(new Post(4));
            } else {
                jdbc.update("insert into post (id) values (4)");
            }
            likes.add(1L, 4L);
        });

        assertThat(stored(4)).isEqualTo(1);
    }

    @Test
    void aRefusalLeavesTheTransactionUsable() {
        inTransaction(status -> {
            assertThatThrownBy(() -> likes.add(1L, 404L)).isInstanceOf(RefusedException.class);
            likes.add(1L, 1L);
        });

        assertThat(stored(1)).isEqualTo(1);
    }

    @Test
    void aCallerThatSwallowsAConflictCannotCommit() {
        CyclicBarrier eachHoldsOnePost = new CyclicBarrier(2);
        AtomicInteger rolledBack = new AtomicInteger();

        Callers.together(2, member -> {
            try {
                inTransaction(status -> {
                    likes.add(member, member);
                    Callers.meet(eachHoldsOnePost);
                    try {
                        likes.add(member, 3 - member);
                    } catch (ConflictException deadlock) {
                        assertThat(status.isRollbackOnly()).isTrue();
                    }
                });
            } catch (UnexpectedRollbackException expected) {
                rolledBack.incrementAndGet();
            }
        });

        assertThat(rolledBack).hasValue(1);
        assertThat(List.of(stored(1), stored(2))).containsOnly(1L);
    }

    @Test
    void aReadOnlyTransactionReadsButCannotWrite() {
        likes.add(1L, 1L);

        readOnly().executeWithoutResult(status -> {
            assertThatThrownBy(() -> likes.add(2L, 1L))
                    .isInstanceOf(IllegalTransactionStateException.class)
                    .hasMessageContaining("read-only");
            assertThat(likes.count(1L)).isEqualTo(1);
        });

        assertThat(stored(1)).isEqualTo(1);
    }

    @Test
    void submitIsRefusedInATransaction() {
        Counters counters = context.getBean(Counters.class);

        assertThatThrownBy(() -> inTransaction(status -> counters.submit(Change.add(LIKES, 1L, 1L))))
                .hasMessageContaining("submit cannot join");
        assertThat(stored(1)).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"REQUIRES_NEW", "NOT_SUPPORTED"})
    void aLikeThatSuspendsItsCallerOutlivesTheCallersRollback(Propagation propagation) {
        rolledBack(() -> {
            with(propagation).executeWithoutResult(status -> likes.add(2L, 1L));
            likes.add(1L, 2L);
        });

        assertThat(stored(1)).isEqualTo(1);
        assertThat(stored(2)).isZero();
    }

    @Test
    void supportsJoinsATransactionThatIsThere() {
        rolledBack(() -> with(Propagation.SUPPORTS).executeWithoutResult(status -> likes.add(1L, 1L)));

        assertThat(stored(1)).isZero();
    }

    @Test
    void supportsAloneCommitsEachLikeThoughItsCallersHoldTheWholePool() {
        CyclicBarrier allHoldOne = new CyclicBarrier(4);

        Callers.together(
                4,
                member -> with(Propagation.SUPPORTS).executeWithoutResult(status -> {
                    read();
                    Callers.meet(allHoldOne);
                    likes.add(member, 1L);
                    assertThat(database.queryLong("select count(*) from post_like where member_id = ?", member))
                            .isEqualTo(1);
                    read();
                }));

        assertThat(stored(1)).isEqualTo(4);
    }

    @Test
    void aTransactionOfAnotherDatabaseIsNotJoined() {
        try (DevDatabase other = DevServer.H2.newDatabase()) {
            new TransactionTemplate(new JdbcTransactionManager(other.pool(1))).executeWithoutResult(status -> {
                read();
                assertThat(likeAndLook()).isEqualTo(1);
            });
        }
    }

    @Test
    void aTransactionIsStillJoinedFromInsideOneOfAnotherDatabase() {
        try (DevDatabase other = DevServer.H2.newDatabase()) {
            var inner = new TransactionTemplate(new JdbcTransactionManager(other.pool(1)));
            rolledBack(() -> inner.executeWithoutResult(status -> likes.add(1L, 1L)));
        }

        assertThat(stored(1)).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAfterCommitListenerCommitsByItself(boolean readOnly) {
        AtomicLong seen = new AtomicLong();

        (readOnly ? readOnly() : with(Propagation.REQUIRED))
                .executeWithoutResult(status -> publish(() -> {
                    read();
                    seen.set(likeAndLook());
                }));

        assertThat(seen).hasValue(1);
    }

    @Test
    void anAfterCommitCallbackCommitsByItself() {
        AtomicLong seen = new AtomicLong();

        inTransaction(status -> Callers.afterCommit(() -> seen.set(likeAndLook())));

        assertThat(seen).hasValue(1);
    }

    @Test
    void aListenerOfARollbackCommitsOnlyItsOwnLike() {
        rolledBack(() -> {
            likes.add(1L, 2L);
            publish(() -> likes.add(1L, 1L));
        });

        assertThat(stored(1)).isEqualTo(1);
        assertThat(stored(2)).isZero();
    }

    @Test
    void aNewTransactionInAListenerIsJoined() {
        AtomicLong seen = new AtomicLong(-1);

        inTransaction(status -> publish(() -> {
            with(Propagation.REQUIRES_NEW).executeWithoutResult(inner -> seen.set(likeAndLook()));
            likes.add(2L, 1L);
        }));

        assertThat(seen).hasValue(0);
        assertThat(stored(1)).isEqualTo(2);
    }

    @Test
    void aFailedLikeInAListenerDoesNotUndoTheListenersOwnStatement() {
        inTransaction(status -> publish(() -> {
            jdbc.update("insert into post (id) values (13)");
            catchThrowable(() -> likes.add(1L, 13L));
        }));

        assertThat(database.queryLong("select count(*) from post where id = 13"))
                .isEqualTo(1);
    }

    @Test
    void listenersThatHoldTheWholePoolAllCommit() {
        CyclicBarrier allHoldOne = new CyclicBarrier(4);

        Callers.together(
                4,
                member -> inTransaction(status -> publish(() -> {
                    Callers.meet(allHoldOne);
                    likes.count(1L);
                    likes.add(member, 1L);
                    Callers.meet(allHoldOne);
                    likes.add(member, 2L);
                })));

        assertThat(stored(1)).isEqualTo(4);
        assertThat(stored(2)).isEqualTo(4);
    }

    @Test
    @Tag("virtual-threads")
    void virtualThreadsJoinTheirOwnTransactionsAndShareBatches() {
        Callers.together(200, new VirtualThreadTaskExecutor(), member -> {
            likes.add(member, 1L);
            inTransaction(status -> {
                likes.add(member, 2L);
                if (member % 2 == 0) {
                    status.setRollbackOnly();
                }
            });
        });

        assertThat(stored(1)).isEqualTo(200);
        assertThat(stored(2)).isEqualTo(100);
    }

    /** Likes post 1, and returns the count that others see straight afterwards. */
    long likeAndLook() {
        likes.add(1L, 1L);
        return stored(1);
    }

    long stored(long post) {
        return Blog.storedLikes(database, post);
    }

    void inTransaction(Consumer<TransactionStatus> work) {
        with(Propagation.REQUIRED).executeWithoutResult(work);
    }

    TransactionTemplate with(Propagation propagation) {
        var template = new TransactionTemplate(context.getBean(PlatformTransactionManager.class));
        template.setPropagationBehavior(propagation.value());
        return template;
    }

    /** Has the work run by a transactional event listener, once the transaction is over. */
    void publish(Runnable work) {
        context.publishEvent(new Later(work));
    }

    EntityManager entityManager() {
        return SharedEntityManagerCreator.createSharedEntityManager(context.getBean(EntityManagerFactory.class));
    }

    private TransactionTemplate readOnly() {
        TransactionTemplate template = with(Propagation.REQUIRED);
        template.setReadOnly(true);
        return template;
    }

    private void rolledBack(Runnable work) {
        inTransaction(status -> {
            work.run();
            status.setRollbackOnly();
        });
    }

    private void read() {
        if (stack.hasHibernate()) {
            entityManager().createQuery("select count(*) from Post").getSingleResult();
        } else {
            jdbc.queryForObject("select count(*) from post", Long.class);
        }
    }

    record Later(Runnable work) {}

    static class Listener {

        @TransactionalEventListener
        void afterCommit(Later event) {
            event.work().run();
        }

        @TransactionalEventListener(phase = TransactionPhase.AFTER_ROLLBACK)
        void afterRollback(Later event) {
            event.work().run();
        }
    }
}
