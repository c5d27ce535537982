package dev.counters.spring.internal.transaction;

import dev.counters.CallerScope;
import dev.counters.jpa.JpaCounterPort;
import java.sql.Connection;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.IllegalTransactionStateException;

/** The scope of the JPA adapter, which follows the thread's {@code EntityManager}. */
final class EntityManagerScope implements CallerScope {

    private final JpaCounterPort port;
    private final JdbcTransactions.@Nullable Probe jdbcTransaction;
    private final IdleConnections idleConnections;

    EntityManagerScope(JpaCounterPort port) {
        this.port = port;
        DataSource dataSource = BoundSession.dataSourceOf(port.entityManagerFactory());
        this.jdbcTransaction = dataSource == null ? null : new JdbcTransactions.Probe(dataSource);
        this.idleConnections = new IdleConnections(port, dataSource);
    }

    @Override
    public Binding current(Purpose purpose) {
        BoundSession session = BoundSession.of(port.entityManagerFactory());
        if (session != null && session.inTransaction()) {
            CurrentTransaction.requireFitFor(purpose);
            return new Transaction(port.join(session.entityManager()));
        }
        if (purpose != Purpose.READ && jdbcTransaction != null && jdbcTransaction.isOpen()) {
            throw new IllegalTransactionStateException("A JPA counter cannot join a transaction of a JDBC "
                    + "transaction manager, in which no EntityManager takes part: use JpaTransactionManager, or a "
                    + "JdbcCounterMapping");
        }
        if (session == null) {
            return Binding.NONE;
        }
        Connection kept = session.releaseConnection();
        return kept == null
                ? Binding.NONE
                : idleConnections.lend(kept, purpose, () -> port.borrow(session.entityManager()));
    }
}
