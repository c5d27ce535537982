package dev.counters.mybatis;

import dev.counters.jdbc.spi.ConnectionRunner;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.Written;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.ibatis.cache.Cache;
import org.apache.ibatis.session.SqlSession;
import org.jspecify.annotations.Nullable;

/**
 * Runs in the transaction of a caller's session. A write's queries go through that session, which so learns that it has
 * something to commit. Updates go beside it on the same connection, since a batch executor would not say what they did.
 */
final class JoinedRunner extends SessionRunner {
    private final SqlSession caller;
    private final Consumer<Runnable> afterTransaction;

    private boolean callerIsDirty;

    JoinedRunner(
            ConnectionRunner transaction,
            MappedStatements statements,
            SharedCaches caches,
            SqlSession caller,
            Consumer<Runnable> afterTransaction) {
        super(transaction, statements, caches);
        this.caller = caller;
        this.afterTransaction = afterTransaction;
    }

    @Override
    public List<List<@Nullable Object[]>> query(Sql sql) throws SQLException {
        callerIsDirty |= isWriting();
        return statements.query(isWriting() ? caller : session(), sql, isWriting());
    }

    @Override
    public void complete(Written written) throws SQLException {
        markCallerDirty();

        List<Cache> stale = caches.staleAfter(written);
        forget(caller, stale);
        if (!stale.isEmpty()) {
            afterTransaction.accept(() -> SharedCaches.clear(stale));
        }
    }

    @Override
    public void close() throws SQLException {
        try {
            markCallerDirty();
        } finally {
            super.close();
        }
    }

    private void markCallerDirty() throws SQLException {
        if (isWriting() && !callerIsDirty) {
            callerIsDirty = true;
            statements.markDirty(caller);
        }
    }
}
