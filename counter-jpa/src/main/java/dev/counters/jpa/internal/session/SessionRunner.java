package dev.counters.jpa.internal.session;

import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.jdbc.spi.Statements;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.hibernate.JDBCException;
import org.hibernate.engine.jdbc.spi.JdbcCoordinator;
import org.hibernate.engine.spi.SessionImplementor;
import org.jspecify.annotations.Nullable;

/**
 * Executes on a session's connection. Hibernate prepares each statement, so that its inspector, log and statistics see
 * it. It does not execute it, because it would mark the transaction rollback-only on an error that can be recovered from.
 */
abstract class SessionRunner implements SqlRunner {
    final SessionImplementor session;
    final Footprint footprint;
    private final JdbcCoordinator jdbc;
    private final Connection connection;

    SessionRunner(SessionImplementor session, Footprint footprint) throws SQLException {
        this.session = session;
        this.footprint = footprint;
        this.jdbc = session.getJdbcCoordinator();
        try {
            this.connection = jdbc.getLogicalConnection().getPhysicalConnection();
        } catch (JDBCException e) {
            throw e.getSQLException();
        }
    }

    @Override
    public final Connection connection() {
        return connection;
    }

    @Override
    public final Object session() {
        return session;
    }

    @Override
    public final List<List<@Nullable Object[]>> query(Sql sql) throws SQLException {
        PreparedStatement statement = prepare(sql);
        try {
            return Statements.query(statement, sql);
        } finally {
            jdbc.getLogicalConnection().getResourceRegistry().release(statement);
        }
    }

    @Override
    public final int update(Sql sql) throws SQLException {
        PreparedStatement statement = prepare(sql);
        try {
            return Statements.update(statement, sql);
        } finally {
            jdbc.getLogicalConnection().getResourceRegistry().release(statement);
        }
    }

    @Override
    public void close() throws SQLException {
        // Outside a transaction, this gives the connection back unless the session is set to hold it.
        session.afterOperation(true);
    }

    private PreparedStatement prepare(Sql sql) throws SQLException {
        try {
            return jdbc.getStatementPreparer().prepareStatement(sql.text());
        } catch (JDBCException e) {
            throw e.getSQLException();
        }
    }
}
