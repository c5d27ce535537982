package dev.counters.jdbc.engine;

import dev.counters.jdbc.internal.dialect.Bracket;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.Written;
import java.sql.SQLException;
import java.util.function.Supplier;

/** A savepoint in the caller's transaction, so that a call which fails leaves that transaction as it was. */
final class JoinedTransaction extends Transaction {

    private static final Sql SAVEPOINT = Dialect.command("savepoint counters_call");
    private static final Sql ROLLBACK = Dialect.command("rollback to savepoint counters_call");
    private static final Sql RELEASE = Dialect.command("release savepoint counters_call");

    static final Bracket BRACKET = new Bracket(SAVEPOINT, ROLLBACK, RELEASE);

    /** Whether the work is one statement that sets and releases the savepoint itself. */
    private final boolean standsAlone;

    JoinedTransaction(Session session, boolean standsAlone) {
        super(session);
        this.standsAlone = standsAlone;
    }

    @Override
    void begin() throws SQLException {
        runner.begin();
        if (session.dialect().errorsEndTransactions()) {
            session.send(SAVEPOINT);
        } else if (!standsAlone) {
            session.sendBeforeFirstWrite(SAVEPOINT);
        }
    }

    @Override
    void commit(Supplier<Written> written, Runnable committing) throws SQLException {
        if (!session.canEndWithQueued()) {
            session.flush();
        }
        dismiss();
        runner.complete(written.get());
    }

    @Override
    void dismiss() throws SQLException {
        send(session.dialect().restoreLockWaits());
        if (!standsAlone && !session.withdrawBeforeFirstWrite()) {
            session.send(RELEASE);
        }
        session.flush();
    }

    @Override
    void undo() throws SQLException {
        boolean saved = !session.withdrawBeforeFirstWrite() && !session.isQueued(SAVEPOINT);
        session.discard();
        if (saved) {
            session.send(ROLLBACK);
            session.send(RELEASE);
            session.flush();
        }
    }
}
