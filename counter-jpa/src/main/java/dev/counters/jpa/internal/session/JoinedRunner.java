package dev.counters.jpa.internal.session;

import dev.counters.jdbc.spi.Written;
import java.sql.SQLException;
import org.hibernate.engine.spi.SessionImplementor;

/** Works in the transaction of the caller's session. */
final class JoinedRunner extends SessionRunner {

    JoinedRunner(SessionImplementor session, Footprint footprint) throws SQLException {
        super(session, footprint);
    }

    @Override
    public void begin() {
        if (!session.isTransactionInProgress()) {
            throw new IllegalStateException(
                    "There is no transaction to join: the EntityManager has none that is active. "
                            + "Begin one first, or leave out within(..) so that the call commits by itself");
        }
    }

    @Override
    public void complete(Written written) {
        if (footprint.isCached()) {
            footprint.lock(written, CacheLocks.untilCompletion(session));
        }
        footprint.show(written, session);
    }

    @Override
    public void abort() {
        if (session.isTransactionInProgress()) {
            session.markForRollbackOnly();
        }
    }
}
