package dev.counters.spring.internal.transaction;

import dev.counters.CallerScope;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.spi.ThreadBinding;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The rules for working on a connection that the caller holds with no transaction on it. */
final class IdleConnections {

    private final boolean oneContext;
    private final boolean plainPool;

    IdleConnections(CounterPort port, @Nullable DataSource dataSource) {
        this.oneContext = port.callContext().filter(CallContext.none()::equals).isPresent();
        this.plainPool = dataSource != null && ThreadBinding.of(dataSource) == ThreadBinding.NONE;
    }

    /**
     * Lends a connection to a call, but only if it must lead to the same data as a new one. Under tenants it was chosen
     * for an earlier key, and behind a proxy a read-only transaction may have been given a replica's.
     */
    CallerScope.Binding lend(Connection connection, CallerScope.Purpose purpose, Supplier<CounterPort> borrowed) {
        if (!oneContext || (!plainPool && TransactionSynchronizationManager.isCurrentTransactionReadOnly())) {
            return CallerScope.Binding.NONE;
        }
        if (purpose != CallerScope.Purpose.READ) {
            settle(connection);
        }
        return new CallerScope.IdleConnection(borrowed.get());
    }

    /**
     * Does early what Spring does after a transaction's listeners: commits any statements that they ran on its
     * connection, which a rollback of ours would otherwise undo, and makes it writable again.
     */
    private static void settle(Connection connection) {
        try {
            if (!connection.getAutoCommit()) {
                connection.commit();
            }
            if (TransactionSynchronizationManager.isCurrentTransactionReadOnly()) {
                connection.setReadOnly(false);
            }
        } catch (SQLException e) {
            throw unusable(e);
        }
    }

    /** Whether no statement of the caller's can be waiting for a commit. */
    static boolean autoCommits(Connection connection) {
        try {
            return connection.getAutoCommit();
        } catch (SQLException e) {
            throw unusable(e);
        }
    }

    private static UnavailableException unusable(SQLException cause) {
        return new UnavailableException("The connection that this thread holds is no longer usable", cause);
    }
}
