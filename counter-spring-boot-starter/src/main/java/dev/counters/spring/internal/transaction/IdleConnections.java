package dev.counters.spring.internal.transaction;

import dev.counters.CallerScope;
import dev.counters.domain.UnavailableException;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The rules for working on a connection that the caller holds with no transaction on it. */
final class IdleConnections {

    private IdleConnections() {}

    /**
     * Whether every connection of the port leads to the same data. Under tenants or routing, a held connection was
     * chosen for an earlier key, which may not be the caller's any more.
     */
    static boolean mayBorrow(CounterPort port) {
        return port.callContext().filter(CallContext.none()::equals).isPresent();
    }

    /**
     * Does early what Spring does after a transaction's listeners: commits any statements that they ran on its
     * connection, which a rollback of ours would otherwise undo, and makes it writable again.
     */
    static void settle(Connection connection, CallerScope.Purpose purpose) {
        if (purpose == CallerScope.Purpose.READ) {
            return;
        }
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
