package dev.counters.jdbc;

import dev.counters.domain.ConflictException;
import dev.counters.domain.MappingException;
import dev.counters.domain.UnavailableException;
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
import java.util.Objects;
import javax.sql.DataSource;

/** Keeps counters in an application's tables through a {@link DataSource}. It is thread-safe; build one and share it. */
public final class JdbcCounterPort extends SqlCounterPort {

    private final DataSource dataSource;

    private JdbcCounterPort(DataSource dataSource, Mapping mapping, PortSettings settings) {
        super(
                mapping,
                settings,
                () -> ConnectionRunner.owning(dataSource.getConnection()),
                () -> ThreadBinding.of(dataSource));
        this.dataSource = dataSource;
    }

    /** Starts a mapping. The data source should be a pool, and must not hand out connections of open transactions. */
    public static Builder builder(DataSource dataSource) {
        return new Builder(Objects.requireNonNull(dataSource, "dataSource"));
    }

    /** The data source that this port was built on. */
    public DataSource dataSource() {
        return dataSource;
    }

    /**
     * This port inside the connection's transaction, for {@code Counters.within}. It never commits. After a
     * {@link ConflictException} the caller must roll back.
     */
    public JoinedPort join(Connection connection) {
        return join(connection, () -> {});
    }

    /** As {@link #join(Connection)}, for a transaction manager that can mark the transaction rollback-only. */
    public JoinedPort join(Connection connection, Runnable markRollbackOnly) {
        Objects.requireNonNull(connection, "connection");
        return joined(() -> ConnectionRunner.joining(connection, markRollbackOnly));
    }

    /** This port, committing by itself on a connection that has no transaction open. The connection stays open. */
    public CounterPort borrow(Connection connection) {
        Objects.requireNonNull(connection, "connection");
        return borrowed(() -> ConnectionRunner.borrowing(connection));
    }

    /** Maps counters onto tables. The default strategy is {@link Strategy#ATOMIC_UPDATE}. */
    public static final class Builder extends TablePortBuilder<Builder> {

        private final DataSource dataSource;

        private Builder(DataSource dataSource) {
            super(Strategy.ATOMIC_UPDATE);
            this.dataSource = dataSource;
        }

        /**
         * Checks the mapping against the database.
         *
         * @throws MappingException with every problem and its fix, if the mapping cannot keep the promises
         * @throws UnavailableException if the database cannot be reached
         */
        public JdbcCounterPort build() {
            return new JdbcCounterPort(dataSource, mapping(), settings());
        }
    }
}
