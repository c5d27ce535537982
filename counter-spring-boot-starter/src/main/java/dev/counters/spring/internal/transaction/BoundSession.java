package dev.counters.spring.internal.transaction;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import java.sql.Connection;
import javax.sql.DataSource;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.resource.jdbc.spi.LogicalConnectionImplementor;
import org.jspecify.annotations.Nullable;
import org.springframework.orm.jpa.EntityManagerFactoryInfo;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The Hibernate session that Spring has bound to this thread, for a transaction or for open-in-view. */
record BoundSession(EntityManager entityManager) {

    /** The session of a factory, if there is one. */
    static @Nullable BoundSession of(EntityManagerFactory factory) {
        return TransactionSynchronizationManager.getResource(factory) instanceof EntityManagerHolder holder
                ? new BoundSession(holder.getEntityManager())
                : null;
    }

    /** The session of any factory on a data source, if there is one. */
    static @Nullable BoundSession on(DataSource dataSource) {
        for (Object key : TransactionSynchronizationManager.getResourceMap().keySet()) {
            if (key instanceof EntityManagerFactory factory && dataSourceOf(factory) == dataSource) {
                return of(factory);
            }
        }
        return null;
    }

    /** The data source that Spring gave a factory, if it gave one. */
    static @Nullable DataSource dataSourceOf(EntityManagerFactory factory) {
        DataSource dataSource = factory instanceof EntityManagerFactoryInfo info ? info.getDataSource() : null;
        return dataSource == null ? null : JdbcTransactions.target(dataSource);
    }

    /** Unlike Spring's own flag, this is false as soon as the transaction has been committed or rolled back. */
    boolean inTransaction() {
        return entityManager.getTransaction().isActive();
    }

    void flush() {
        entityManager.flush();
    }

    void markRollbackOnly() {
        entityManager.getTransaction().setRollbackOnly();
    }

    /**
     * Frees the connection of a session with no transaction, so that callers who wait for a batch do not keep its
     * writer from the pool. Hibernate takes another when it next needs one. One with an open cursor is left alone.
     *
     * @return the connection, if it is idle but must stay because Spring has yet to clean up after a transaction
     */
    @Nullable
    Connection releaseConnection() {
        LogicalConnectionImplementor connection = entityManager
                .unwrap(SessionImplementor.class)
                .getJdbcCoordinator()
                .getLogicalConnection();
        if (!connection.isPhysicallyConnected()
                || connection.getResourceRegistry().hasRegisteredResources()) {
            return null;
        }
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            return connection.getPhysicalConnection();
        }
        connection.manualDisconnect();
        return null;
    }
}
