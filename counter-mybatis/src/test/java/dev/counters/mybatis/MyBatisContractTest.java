package dev.counters.mybatis;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.fixture.ContractMapping;
import dev.counters.jdbc.fixture.SqlContract;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.JoinedPort;
import dev.counters.testkit.CallerTransaction;
import javax.sql.DataSource;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** The default strategy on every dialect, and the others on PostgreSQL and, with the long tests, MariaDB. Callers' sessions use each executor type. */
class MyBatisContractTest {
    abstract static class Run extends SqlContract {
        private final ExecutorType executor;

        Run(DevServer server, ExecutorType executor) {
            super(server);
            this.executor = executor;
        }

        void configure(SqlSessionFactory factory, MyBatisCounterPort.Builder builder) {}

        @Override
        protected CounterPort openPort(DataSource pool) {
            SqlSessionFactory factory = Sessions.factory(pool, Sessions.Posts.class);
            MyBatisCounterPort.Builder builder = ContractMapping.onto(MyBatisCounterPort.builder(factory), deferred());
            configure(factory, builder);
            return builder.build();
        }

        @Override
        protected CallerTransaction begin(CounterPort port) {
            MyBatisCounterPort myBatis = (MyBatisCounterPort) port;
            SqlSession session = myBatis.sqlSessionFactory().openSession(executor);
            return new SessionTransaction(session, myBatis.join(session));
        }
    }

    /** It never forces a commit or a rollback, so the session must know that it has written. */
    private record SessionTransaction(SqlSession session, JoinedPort port) implements CallerTransaction {
        @Override
        public void createPost(long id) {
            session.getMapper(Sessions.Posts.class).create(id);
        }

        @Override
        public void commit() {
            session.commit();
        }

        @Override
        public void close() {
            try (session) {
                session.rollback();
            }
        }
    }

    @Nested
    class OnPostgreSql extends Run {
        OnPostgreSql() {
            super(DevServer.POSTGRESQL, ExecutorType.BATCH);
        }
    }

    @Nested
    class OnMariaDb extends Run {
        OnMariaDb() {
            super(DevServer.MARIADB, ExecutorType.BATCH);
        }
    }

    @Nested
    @Tag("mysql")
    class OnMySql extends Run {
        OnMySql() {
            super(DevServer.MYSQL, ExecutorType.REUSE);
        }
    }

    @Nested
    class OnH2 extends Run {
        OnH2() {
            super(DevServer.H2, ExecutorType.SIMPLE);
        }
    }

    @Nested
    class AtomicUpdateOnPostgreSql extends Run {
        AtomicUpdateOnPostgreSql() {
            super(DevServer.POSTGRESQL, ExecutorType.REUSE);
        }

        @Override
        void configure(SqlSessionFactory factory, MyBatisCounterPort.Builder builder) {
            builder.strategy(Strategy.ATOMIC_UPDATE);
        }
    }

    @Nested
    class OptimisticLockWithAPluginAndACacheOnPostgreSql extends Run {
        OptimisticLockWithAPluginAndACacheOnPostgreSql() {
            super(DevServer.POSTGRESQL, ExecutorType.SIMPLE);
        }

        @Override
        void configure(SqlSessionFactory factory, MyBatisCounterPort.Builder builder) {
            factory.getConfiguration().addInterceptor(new Spy(seen -> {}));
            factory.getConfiguration().addMapper(Sessions.CachedPosts.class);
            builder.strategy(Strategy.OPTIMISTIC_LOCK).callContext(CallContext.none());
        }
    }

    @Nested
    class DeferredOnPostgreSql extends Run {
        DeferredOnPostgreSql() {
            super(DevServer.POSTGRESQL, ExecutorType.SIMPLE);
        }

        @Override
        protected boolean deferred() {
            return true;
        }
    }

    @Nested
    @Tag("long")
    class AtomicUpdateOnMariaDb extends Run {
        AtomicUpdateOnMariaDb() {
            super(DevServer.MARIADB, ExecutorType.SIMPLE);
        }

        @Override
        void configure(SqlSessionFactory factory, MyBatisCounterPort.Builder builder) {
            builder.strategy(Strategy.ATOMIC_UPDATE);
        }
    }

    @Nested
    @Tag("long")
    class OptimisticLockOnMariaDb extends Run {
        OptimisticLockOnMariaDb() {
            super(DevServer.MARIADB, ExecutorType.SIMPLE);
        }

        @Override
        void configure(SqlSessionFactory factory, MyBatisCounterPort.Builder builder) {
            builder.strategy(Strategy.OPTIMISTIC_LOCK);
        }
    }

    @Nested
    @Tag("long")
    class DeferredOnMariaDb extends Run {
        DeferredOnMariaDb() {
            super(DevServer.MARIADB, ExecutorType.SIMPLE);
        }

        @Override
        protected boolean deferred() {
            return true;
        }
    }
}
