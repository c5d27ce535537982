package dev.counters.jpa;

import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.SHELF;
import static dev.counters.testkit.Domain.STARS;
import static dev.counters.testkit.Domain.STOCK;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.fixture.SqlContract;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jpa.ContractEntities.Bookmark;
import dev.counters.jpa.ContractEntities.Follow;
import dev.counters.jpa.ContractEntities.Member;
import dev.counters.jpa.ContractEntities.Post;
import dev.counters.jpa.ContractEntities.PostLike;
import dev.counters.jpa.ContractEntities.Product;
import dev.counters.jpa.ContractEntities.Shelf;
import dev.counters.jpa.ContractEntities.Star;
import dev.counters.jpa.ContractEntities.Topic;
import dev.counters.port.CounterPort;
import dev.counters.port.JoinedPort;
import dev.counters.testkit.CallerTransaction;
import jakarta.persistence.EntityManager;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** The published contract: the default strategy on every dialect, and the others on PostgreSQL and, with the long tests, MariaDB. */
class JpaContractTest {
    private static final Map<DataSource, SessionFactory> FACTORIES = new ConcurrentHashMap<>();

    @AfterAll
    static void closeFactories() {
        FACTORIES.values().forEach(SessionFactory::close);
        FACTORIES.clear();
    }

    abstract static class Run extends SqlContract {
        private final Strategy strategy;

        Run(DevServer server, Strategy strategy) {
            super(server);
            this.strategy = strategy;
        }

        @Override
        protected CounterPort openPort(DataSource pool) {
            Consumer<EntityRelationBuilder> counting = deferred() ? EntityRelationBuilder::deferred : r -> {};
            return JpaCounterPort.builder(
                            FACTORIES.computeIfAbsent(pool, key -> Unit.factory(key, ContractEntities.class, Map.of())))
                    .relation(
                            LIKES,
                            counting.andThen(r -> r.entity(PostLike.class)
                                    .actor("member")
                                    .target("post")
                                    .targetCount("likeCount")))
                    .relation(
                            FOLLOWS,
                            counting.andThen(r -> r.entity(Follow.class)
                                    .actor("follower")
                                    .actorCount("followingCount")
                                    .target("followee")
                                    .targetCount("followerCount")))
                    .relation(
                            STARS,
                            counting.andThen(r -> r.entity(Star.class)
                                    .actor("readerId")
                                    .target("topicName", Topic.class)
                                    .targetCount("starCount")))
                    .relation(
                            BOOKMARKS,
                            r -> r.entity(Bookmark.class)
                                    .actor("id.memberId", Member.class)
                                    .target("post"))
                    .amount(STOCK, a -> a.entity(Product.class).value("quantity"))
                    .amount(POINTS, a -> a.entity(Member.class).value("points"))
                    .amount(SHELF, a -> a.entity(Shelf.class).key("code").value("quantity"))
                    .strategy(strategy)
                    .build();
        }

        @Override
        protected CallerTransaction begin(CounterPort port) {
            JpaCounterPort jpa = (JpaCounterPort) port;
            EntityManager entityManager = jpa.entityManagerFactory().createEntityManager();
            entityManager.getTransaction().begin();
            return new EntityManagerTransaction(entityManager, jpa.join(entityManager));
        }
    }

    record EntityManagerTransaction(EntityManager entityManager, JoinedPort port) implements CallerTransaction {
        @Override
        public void createPost(long id) {
            Post post = new Post();
            post.id = id;
            entityManager.persist(post);
        }

        @Override
        public void commit() {
            entityManager.getTransaction().commit();
        }

        @Override
        public void close() {
            try (entityManager) {
                if (entityManager.getTransaction().isActive()) {
                    entityManager.getTransaction().rollback();
                }
            }
        }
    }

    @Nested
    class OnH2 extends Run {
        OnH2() {
            super(DevServer.H2, Strategy.ATOMIC_UPDATE);
        }
    }

    @Nested
    class OnPostgreSql extends Run {
        OnPostgreSql() {
            super(DevServer.POSTGRESQL, Strategy.ATOMIC_UPDATE);
        }
    }

    @Nested
    class OnMariaDb extends Run {
        OnMariaDb() {
            super(DevServer.MARIADB, Strategy.ATOMIC_UPDATE);
        }
    }

    @Nested
    @Tag("mysql")
    class OnMySql extends Run {
        OnMySql() {
            super(DevServer.MYSQL, Strategy.ATOMIC_UPDATE);
        }
    }

    @Nested
    class Pessimistic extends Run {
        Pessimistic() {
            super(DevServer.POSTGRESQL, Strategy.PESSIMISTIC_LOCK);
        }
    }

    @Nested
    class Optimistic extends Run {
        Optimistic() {
            super(DevServer.POSTGRESQL, Strategy.OPTIMISTIC_LOCK);
        }
    }

    @Nested
    class Deferred extends Run {
        Deferred() {
            super(DevServer.POSTGRESQL, Strategy.ATOMIC_UPDATE);
        }

        @Override
        protected boolean deferred() {
            return true;
        }
    }

    @Nested
    @Tag("long")
    class PessimisticOnMariaDb extends Run {
        PessimisticOnMariaDb() {
            super(DevServer.MARIADB, Strategy.PESSIMISTIC_LOCK);
        }
    }

    @Nested
    @Tag("long")
    class OptimisticOnMariaDb extends Run {
        OptimisticOnMariaDb() {
            super(DevServer.MARIADB, Strategy.OPTIMISTIC_LOCK);
        }
    }

    @Nested
    @Tag("long")
    class DeferredOnMariaDb extends Run {
        DeferredOnMariaDb() {
            super(DevServer.MARIADB, Strategy.ATOMIC_UPDATE);
        }

        @Override
        protected boolean deferred() {
            return true;
        }
    }
}
