package dev.counters.mybatis;

import dev.counters.jdbc.spi.ConnectionRunner;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.Written;
import java.sql.SQLException;
import java.util.List;
import org.apache.ibatis.cache.Cache;
import org.apache.ibatis.session.SqlSession;
import org.jspecify.annotations.Nullable;

/** Runs transactions of the library's own, and clears the second-level caches after each commit. */
final class CommittingRunner extends SessionRunner {
    private final @Nullable SqlSession lender;

    /** With the caller's idle session, if the connection is that session's. */
    CommittingRunner(
            ConnectionRunner transaction,
            MappedStatements statements,
            SharedCaches caches,
            @Nullable SqlSession lender) {
        super(transaction, statements, caches);
        this.lender = lender;
    }

    @Override
    public List<List<@Nullable Object[]>> query(Sql sql) throws SQLException {
        return statements.query(session(), sql, isWriting());
    }

    @Override
    public void complete(Written written) throws SQLException {
        List<Cache> stale = caches.staleAfter(written);
        if (lender != null) {
            forget(lender, stale);
        }
        try {
            transaction.complete(written);
        } finally {
            // A commit that was not answered may still have happened.
            SharedCaches.clear(stale);
        }
    }

    @Override
    public boolean allowsEarlyCommit() {
        return caches.all().isEmpty();
    }
}
