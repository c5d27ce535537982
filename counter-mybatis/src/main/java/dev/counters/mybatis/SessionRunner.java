package dev.counters.mybatis;

import dev.counters.jdbc.spi.ConnectionRunner;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.SqlRunner;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.apache.ibatis.cache.Cache;
import org.apache.ibatis.session.SqlSession;
import org.jspecify.annotations.Nullable;

/** Executes through a session of its own on a connection, and leaves the transaction to a {@link ConnectionRunner}. */
abstract sealed class SessionRunner implements SqlRunner permits CommittingRunner, JoinedRunner {
    final ConnectionRunner transaction;
    final MappedStatements statements;
    final SharedCaches caches;
    private @Nullable SqlSession session;
    private boolean writing;

    SessionRunner(ConnectionRunner transaction, MappedStatements statements, SharedCaches caches) {
        this.transaction = transaction;
        this.statements = statements;
        this.caches = caches;
    }

    @Override
    public final Connection connection() {
        return transaction.connection();
    }

    @Override
    public final SqlSession session() {
        if (session == null) {
            session = statements.sessionOn(connection());
        }
        return session;
    }

    @Override
    public final void begin() throws SQLException {
        transaction.begin();
        writing = true;
    }

    @Override
    public final int update(Sql sql) throws SQLException {
        return statements.update(session(), sql);
    }

    @Override
    public final void abort() throws SQLException {
        transaction.abort();
    }

    /** A plugin that parses SQL expects one statement. */
    @Override
    public final boolean pipelines() {
        return !statements.hasPlugins();
    }

    @Override
    public void close() throws SQLException {
        try (transaction) {
            if (session != null) {
                session.close();
            }
        }
    }

    final boolean isWriting() {
        return writing;
    }

    /** Makes a session of the caller's drop what it has cached, and what it was going to add to the stale caches. */
    final void forget(SqlSession callers, List<Cache> stale) throws SQLException {
        callers.clearCache();
        for (Cache cache : stale) {
            statements.flush(callers, cache);
        }
    }
}
