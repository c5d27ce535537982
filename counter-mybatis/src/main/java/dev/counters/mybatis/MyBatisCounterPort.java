package dev.counters.mybatis;

import dev.counters.domain.ConflictException;
import dev.counters.domain.MappingException;
import dev.counters.jdbc.engine.SqlCounterPort;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.PortSettings;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jdbc.mapping.TablePortBuilder;
import dev.counters.jdbc.spi.ConnectionRunner;
import dev.counters.jdbc.spi.ThreadBinding;
import dev.counters.port.CounterPort;
import dev.counters.port.JoinedPort;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.jspecify.annotations.Nullable;

/**
 * Counters in the tables of a MyBatis application. Every read and write is a mapped statement with bound parameters, so
 * plugins and statement logs see it. A write clears the second-level caches once it has committed, and the local cache of
 * a session that it joins or borrows.
 *
 * <p>A plugin may depend on the caller's thread, as a tenant plugin does. So where the configuration has one, calls
 * share a commit only if the builder is given a {@link Builder#callContext call context}.
 */
public final class MyBatisCounterPort extends SqlCounterPort {
    private final SqlSessionFactory factory;
    private final MappedStatements statements;
    private final SharedCaches caches;

    private MyBatisCounterPort(
            SqlSessionFactory factory,
            DataSource dataSource,
            Mapping mapping,
            PortSettings settings,
            MappedStatements statements,
            SharedCaches caches) {
        super(
                mapping,
                settings,
                () -> new CommittingRunner(
                        ConnectionRunner.owning(dataSource.getConnection()), statements, caches, null),
                () -> statements.hasPlugins() ? ThreadBinding.POSSIBLE : ThreadBinding.of(dataSource));
        this.factory = factory;
        this.statements = statements;
        this.caches = caches;
    }

    /** Starts a port on the factory's data source. Its strategy is {@link Strategy#PESSIMISTIC_LOCK} unless set. */
    public static Builder builder(SqlSessionFactory factory) {
        return new Builder(Objects.requireNonNull(factory, "factory"));
    }

    /** The factory that the port was built on. */
    public SqlSessionFactory sqlSessionFactory() {
        return factory;
    }

    /**
     * This port inside the session's transaction, under any executor type. Each call first sends the session's pending
     * batch. After a {@link ConflictException} the caller must roll back.
     */
    public JoinedPort join(SqlSession session) {
        return join(session, () -> {}, work -> {});
    }

    /**
     * As {@link #join(SqlSession)}, for a transaction that a manager such as Spring's ends after the session has closed.
     *
     * @param markRollbackOnly run if the transaction must not commit
     * @param afterTransaction given work to run when the transaction has really ended, either way
     */
    public JoinedPort join(SqlSession session, Runnable markRollbackOnly, Consumer<Runnable> afterTransaction) {
        requireOwn(session);
        return joined(() -> {
            session.flushStatements();
            ConnectionRunner transaction = ConnectionRunner.joining(connectionOf(session), markRollbackOnly);
            return new JoinedRunner(transaction, statements, caches, session, afterTransaction);
        });
    }

    /** This port on the connection of a session that has nothing uncommitted. Each call commits by itself. */
    public CounterPort borrow(SqlSession session) {
        requireOwn(session);
        return borrowed(() ->
                new CommittingRunner(ConnectionRunner.borrowing(connectionOf(session)), statements, caches, session));
    }

    /** This port on a connection that has nothing uncommitted. Each call commits by itself. */
    public CounterPort borrow(Connection connection) {
        Objects.requireNonNull(connection, "connection");
        return borrowed(() -> new CommittingRunner(ConnectionRunner.borrowing(connection), statements, caches, null));
    }

    private void requireOwn(SqlSession session) {
        if (Objects.requireNonNull(session, "session").getConfiguration() != factory.getConfiguration()) {
            throw new IllegalArgumentException(
                    "The session comes from another SqlSessionFactory than the one that this port was built on");
        }
    }

    private static Connection connectionOf(SqlSession session) throws SQLException {
        Connection connection = session.getConnection();
        if (connection.isClosed()) {
            throw new IllegalStateException("The session holds no open connection. A SqlSessionTemplate has one only "
                    + "inside a transaction: begin one, or leave out within(..) so that the call commits by itself");
        }
        return connection;
    }

    /** Maps counters onto tables, in the same words as the JDBC adapter's builder. */
    public static final class Builder extends TablePortBuilder<Builder> {
        private final SqlSessionFactory factory;
        private @Nullable Set<String> namespaces;

        private Builder(SqlSessionFactory factory) {
            super(Strategy.PESSIMISTIC_LOCK);
            this.factory = factory;
        }

        /**
         * Names the second-level caches that can hold a count or a pair, by their mappers' namespaces. A write then
         * leaves the others alone. By default it clears them all, since a statement's text does not tell what it reads.
         */
        public Builder cachedIn(String... namespaces) {
            this.namespaces = Set.copyOf(List.of(namespaces));
            return this;
        }

        /**
         * Checks the mapping against the database, and opens the port.
         *
         * @throws MappingException with every problem, if the mapping cannot keep the promises
         */
        public MyBatisCounterPort build() {
            Configuration configuration = factory.getConfiguration();
            Environment environment = configuration.getEnvironment();
            if (environment == null) {
                throw new MappingException(
                        "The SqlSessionFactory has no environment, and so no data source",
                        "Give its Configuration an Environment");
            }
            SharedCaches caches = new SharedCaches(configuration, namespaces);
            return new MyBatisCounterPort(
                    factory,
                    environment.getDataSource(),
                    mapping(),
                    settings(),
                    new MappedStatements(configuration),
                    caches);
        }
    }
}
