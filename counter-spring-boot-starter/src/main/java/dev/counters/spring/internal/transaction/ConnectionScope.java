package dev.counters.spring.internal.transaction;

import dev.counters.CallerScope;
import dev.counters.port.CounterPort;
import dev.counters.port.JoinedPort;
import java.sql.Connection;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.ConnectionHolder;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.ClassUtils;

/** The scope of the JDBC and MyBatis adapters, which follows the thread's connection under either transaction manager. */
final class ConnectionScope implements CallerScope {

    private static final boolean HIBERNATE_PRESENT =
            isPresent("org.springframework.orm.jpa.EntityManagerHolder") && isPresent("org.hibernate.Session");

    private final DataSource dataSource;
    private final JdbcTransactions.Probe jdbcTransaction;
    private final IdleConnections idleConnections;
    private final Joiner joiner;
    private final Function<Connection, CounterPort> borrower;

    /** How an adapter joins the transaction on a connection. */
    interface Joiner {
        JoinedPort join(Supplier<Connection> connection, Runnable markRollbackOnly);
    }

    ConnectionScope(
            DataSource dataSource, CounterPort port, Joiner joiner, Function<Connection, CounterPort> borrower) {
        this.dataSource = JdbcTransactions.target(dataSource);
        this.jdbcTransaction = new JdbcTransactions.Probe(this.dataSource);
        this.idleConnections = new IdleConnections(port, this.dataSource);
        this.joiner = joiner;
        this.borrower = borrower;
    }

    @Override
    public Binding current(Purpose purpose) {
        ConnectionHolder holder = (ConnectionHolder) TransactionSynchronizationManager.getResource(dataSource);
        if (holder != null && jdbcTransaction.isOpen()) {
            return join(holder, purpose, holder::setRollbackOnly);
        }
        BoundSession session = HIBERNATE_PRESENT ? BoundSession.on(dataSource) : null;
        if (session != null && session.inTransaction()) {
            return joinJpa(session, holder, purpose);
        }
        if (session == null && holder != null && isExposedByOpenTransaction(holder)) {
            return join(holder, purpose, holder::setRollbackOnly);
        }
        Connection kept = session == null ? null : session.releaseConnection();
        Connection idle = kept != null ? kept : idleConnection(holder);
        return idle == null ? Binding.NONE : idleConnections.lend(idle, purpose, () -> borrower.apply(idle));
    }

    private Binding join(ConnectionHolder holder, Purpose purpose, Runnable markRollbackOnly) {
        CurrentTransaction.requireFitFor(purpose);
        return new Transaction(joiner.join(holder::getConnection, markRollbackOnly));
    }

    private Binding joinJpa(BoundSession session, @Nullable ConnectionHolder holder, Purpose purpose) {
        if (holder == null || holder.isSynchronizedWithTransaction()) {
            throw new IllegalTransactionStateException("The JPA transaction does not expose its JDBC connection: give "
                    + "its JpaTransactionManager the DataSource and a HibernateJpaDialect, or use a JpaCounterMapping");
        }
        Binding joined = join(holder, purpose, session::markRollbackOnly);
        if (purpose == Purpose.WRITE) {
            session.flush();
        }
        return joined;
    }

    /** Other transaction managers, such as Hibernate's own, bind their connection without this flag. */
    private static boolean isExposedByOpenTransaction(ConnectionHolder holder) {
        return !holder.isSynchronizedWithTransaction()
                && TransactionSynchronizationManager.isActualTransactionActive()
                && !CurrentTransaction.isCompleting();
    }

    /** The connection of a transaction that has ended, or one that {@code SUPPORTS} keeps between statements. */
    private static @Nullable Connection idleConnection(@Nullable ConnectionHolder holder) {
        if (holder == null || holder.getConnectionHandle() == null) {
            return null;
        }
        Connection connection = holder.getConnection();
        return JdbcTransactions.hasEnded(holder) || IdleConnections.autoCommits(connection) ? connection : null;
    }

    private static boolean isPresent(String className) {
        return ClassUtils.isPresent(className, ConnectionScope.class.getClassLoader());
    }
}
