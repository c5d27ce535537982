package dev.counters.jdbc.spi;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runner of plain JDBC. Other runners can leave their connection's transaction to it. */
public final class ConnectionRunner implements SqlRunner {

    private final Connection connection;
    private final boolean closesConnection;
    private final @Nullable Runnable markRollbackOnly;
    private boolean restoresAutoCommit;
    private boolean settled;

    private ConnectionRunner(Connection connection, boolean closesConnection, @Nullable Runnable markRollbackOnly) {
        this.connection = connection;
        this.closesConnection = closesConnection;
        this.markRollbackOnly = markRollbackOnly;
    }

    /** Commits by itself, and closes the connection when it is closed. */
    public static ConnectionRunner owning(Connection connection) {
        return new ConnectionRunner(connection, true, null);
    }

    /** Commits by itself, on a connection that has no transaction open, and leaves the connection open. */
    public static ConnectionRunner borrowing(Connection connection) {
        return new ConnectionRunner(connection, false, null);
    }

    /** Works in the connection's transaction, and runs the given action if that must be rolled back. */
    public static ConnectionRunner joining(Connection connection, Runnable markRollbackOnly) {
        return new ConnectionRunner(connection, false, markRollbackOnly);
    }

    @Override
    public Connection connection() {
        return connection;
    }

    @Override
    public Object session() {
        return connection;
    }

    @Override
    public void begin() throws SQLException {
        settled = false;
        if (!connection.getAutoCommit()) {
            return;
        }
        if (markRollbackOnly != null) {
            throw new IllegalStateException("There is no transaction to join: the connection is in auto-commit mode. "
                    + "Call setAutoCommit(false) first, or leave out within(..) so that the call commits by itself");
        }
        connection.setAutoCommit(false);
        restoresAutoCommit = true;
    }

    @Override
    public List<List<@Nullable Object[]>> query(Sql sql) throws SQLException {
        settled = false;
        try (PreparedStatement statement = connection.prepareStatement(sql.text())) {
            return Statements.query(statement, sql);
        }
    }

    @Override
    public int update(Sql sql) throws SQLException {
        settled = false;
        try (PreparedStatement statement = connection.prepareStatement(sql.text())) {
            return Statements.update(statement, sql);
        }
    }

    @Override
    public void complete(Written written) throws SQLException {
        if (markRollbackOnly == null && !connection.getAutoCommit()) {
            connection.commit();
            settled = true;
        }
    }

    @Override
    public void abort() throws SQLException {
        if (markRollbackOnly != null) {
            markRollbackOnly.run();
        } else if (!connection.getAutoCommit()) {
            connection.rollback();
            settled = true;
        }
    }

    @Override
    public void close() throws SQLException {
        if (markRollbackOnly != null) {
            return;
        }
        try (Connection owned = closesConnection ? connection : null) {
            // Turning auto-commit back on would commit whatever is open.
            if (!settled) {
                abort();
            }
            if (restoresAutoCommit) {
                connection.setAutoCommit(true);
            }
        }
    }
}
