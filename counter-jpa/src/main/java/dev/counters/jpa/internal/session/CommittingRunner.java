package dev.counters.jpa.internal.session;

import dev.counters.jdbc.spi.ConnectionRunner;
import dev.counters.jdbc.spi.Written;
import java.sql.SQLException;
import org.hibernate.engine.spi.SessionImplementor;

/** Commits by itself. The transaction is the connection's and not the session's, so nothing is ever flushed. */
final class CommittingRunner extends SessionRunner {
    private final ConnectionRunner transaction;
    private final boolean ownsSession;

    CommittingRunner(SessionImplementor session, Footprint footprint, boolean ownsSession) throws SQLException {
        super(session, footprint);
        this.transaction = ConnectionRunner.borrowing(connection());
        this.ownsSession = ownsSession;
    }

    @Override
    public void begin() throws SQLException {
        transaction.begin();
    }

    @Override
    public void complete(Written written) throws SQLException {
        if (footprint.isCached()) {
            CacheLocks locks = new CacheLocks(session);
            try {
                footprint.lock(written, locks);
                transaction.complete(written);
            } finally {
                locks.release();
            }
        } else {
            transaction.complete(written);
        }
        footprint.show(written, session);
    }

    @Override
    public void abort() throws SQLException {
        transaction.abort();
    }

    @Override
    public boolean allowsEarlyCommit() {
        return !footprint.isCached();
    }

    @Override
    public void close() throws SQLException {
        try {
            transaction.close();
        } finally {
            if (ownsSession) {
                session.close();
            } else {
                super.close();
            }
        }
    }
}
