package dev.counters.spring.internal.transaction;

import java.util.Objects;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.jdbc.datasource.ConnectionHolder;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Follows the transactions of Spring's JDBC transaction managers. Nothing that Spring binds to the thread tells an
 * {@code afterCommit} callback from the transaction itself, so as a post-processor this listens to each manager.
 */
public final class JdbcTransactions implements BeanPostProcessor {

    @Override
    public Object postProcessAfterInitialization(Object bean, String beanName) {
        if (bean instanceof DataSourceTransactionManager manager) {
            manager.addListener(new EndMarker(manager));
        }
        return bean;
    }

    /** The data source that Spring binds connections under, and whose own connections belong to no transaction. */
    public static DataSource target(DataSource dataSource) {
        return dataSource instanceof TransactionAwareDataSourceProxy proxy
                ? Objects.requireNonNull(proxy.getTargetDataSource())
                : dataSource;
    }

    /** Whether the transaction that is still bound with this holder has been committed or rolled back. */
    static boolean hasEnded(ConnectionHolder holder) {
        return TransactionSynchronizationManager.hasResource(new Ended(holder));
    }

    /** Asks what only a subclass of the manager may ask. It starts no transaction. */
    static final class Probe extends DataSourceTransactionManager {

        private static final long serialVersionUID = 1L;

        Probe(DataSource dataSource) {
            super(dataSource);
        }

        /** Whether a JDBC transaction manager has a transaction on this thread that has not yet ended. */
        boolean isOpen() {
            return TransactionSynchronizationManager.getResource(obtainDataSource()) instanceof ConnectionHolder holder
                    && isExistingTransaction(doGetTransaction())
                    && !hasEnded(holder)
                    && !CurrentTransaction.isCompleting();
        }
    }

    private record Ended(@Nullable Object holder) {}

    private record EndMarker(DataSourceTransactionManager manager) implements TransactionExecutionListener {

        @Override
        public void beforeCommit(TransactionExecution transaction) {
            mark(transaction);
        }

        @Override
        public void beforeRollback(TransactionExecution transaction) {
            mark(transaction);
        }

        @Override
        public void afterCommit(TransactionExecution transaction, @Nullable Throwable failure) {
            unmark();
        }

        @Override
        public void afterRollback(TransactionExecution transaction, @Nullable Throwable failure) {
            unmark();
        }

        private void mark(TransactionExecution transaction) {
            if (transaction.isNewTransaction()) {
                TransactionSynchronizationManager.bindResource(key(), true);
            }
        }

        private void unmark() {
            TransactionSynchronizationManager.unbindResourceIfPossible(key());
        }

        private Ended key() {
            return new Ended(TransactionSynchronizationManager.getResource(manager.getResourceFactory()));
        }
    }
}
