package dev.counters.spring.internal.transaction;

import dev.counters.CallerScope;
import dev.counters.domain.MappingException;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jpa.JpaCounterPort;
import dev.counters.memory.InMemoryCounterPort;
import dev.counters.mybatis.MyBatisCounterPort;
import dev.counters.port.CounterPort;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.jta.JtaTransactionManager;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Chooses the {@link CallerScope} that suits a port. */
public final class SpringScopes {

    private SpringScopes() {}

    /** The scope that joins Spring's transactions on the port's own database. */
    public static CallerScope of(CounterPort port, ListableBeanFactory beans) {
        if (port instanceof InMemoryCounterPort) {
            return CallerScope.NONE;
        }
        refuseJta(beans);
        if (port instanceof JpaCounterPort jpa) {
            return new EntityManagerScope(jpa);
        }
        if (port instanceof MyBatisCounterPort myBatis) {
            return SqlSessions.scope(myBatis, beans);
        }
        if (port instanceof JdbcCounterPort jdbc) {
            return new ConnectionScope(
                    jdbc.dataSource(),
                    jdbc,
                    (connection, markRollbackOnly) -> jdbc.join(connection.get(), markRollbackOnly),
                    jdbc::borrow);
        }
        return purpose -> refuseToWriteBesideTransaction(port, purpose);
    }

    private static void refuseJta(ListableBeanFactory beans) {
        if (beans.getBeanProvider(PlatformTransactionManager.class).stream()
                .anyMatch(JtaTransactionManager.class::isInstance)) {
            throw new MappingException(
                    "The application has a JtaTransactionManager, whose transactions a counter cannot join",
                    "Use JpaTransactionManager or JdbcTransactionManager");
        }
    }

    /** Committing by itself here would leave the write behind when the caller rolls back. */
    private static CallerScope.Binding refuseToWriteBesideTransaction(CounterPort port, CallerScope.Purpose purpose) {
        if (purpose != CallerScope.Purpose.READ
                && TransactionSynchronizationManager.isActualTransactionActive()
                && !CurrentTransaction.isCompleting()) {
            throw new IllegalTransactionStateException("The starter cannot join a transaction through a "
                    + port.getClass().getName() + ": declare a CallerScope bean that does, or CallerScope.NONE to "
                    + "commit apart from it. For Redis locks, declare the plain port and set counters.redis.enabled");
        }
        return CallerScope.Binding.NONE;
    }
}
