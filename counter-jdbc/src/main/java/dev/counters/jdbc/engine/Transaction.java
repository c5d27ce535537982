package dev.counters.jdbc.engine;

import dev.counters.domain.ConflictException;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.Failure;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.jdbc.spi.Written;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A unit of work that is kept or undone whole: a transaction of the library's, or a savepoint in the caller's. */
final class Transaction {

    /** Work that ends with {@link #commit} or {@link #dismiss}. */
    interface Work<T> {
        T in(Transaction transaction) throws SQLException;
    }

    private static final Sql SAVEPOINT = Dialect.command("savepoint counters_call");
    private static final Sql ROLLBACK = Dialect.command("rollback to savepoint counters_call");
    private static final Sql RELEASE = Dialect.command("release savepoint counters_call");
    private static final Sql COMMIT = Dialect.command("commit");
    private static final System.Logger LOG = System.getLogger(Transaction.class.getName());

    private final Session session;
    private final SqlRunner runner;

    private int isolationFound = Connection.TRANSACTION_READ_COMMITTED;

    private Transaction(Session session) {
        this.session = session;
        this.runner = session.runner();
    }

    /** Does the work, and undoes it if it throws. */
    static <T> T run(Session session, Duration lockWait, Work<T> work) throws SQLException {
        Transaction transaction = new Transaction(session);
        transaction.begin(lockWait);
        try {
            return work.in(transaction);
        } catch (Throwable failure) {
            transaction.undo(failure);
            throw failure;
        } finally {
            transaction.restoreIsolation();
        }
    }

    /**
     * Sends the queued writes and keeps them.
     *
     * @param written asked for once the writes have been answered
     * @param committing runs just before anything is sent that commits
     */
    void commit(Supplier<Written> written, Runnable committing) throws SQLException {
        boolean together = session.pipelines() && session.canEndWithQueued();
        if (session.joined()) {
            if (!together) {
                session.flush();
            }
            release();
            runner.complete(written.get());
            return;
        }
        boolean early = together && runner.allowsEarlyCommit();
        if (early) {
            session.send(COMMIT);
        } else {
            session.flush();
        }
        boolean first = !session.hasSent();
        committing.run();
        try {
            session.flush();
            complete(written.get(), early);
        } catch (SQLException e) {
            Dialect dialect = session.dialect();
            if (dialect.classify(e) == Failure.LOST || (first && dialect.mayOutlive(e))) {
                throw new OutcomeUnknownException("The commit was sent, but its answer never came: " + e, e);
            }
            throw e;
        }
    }

    /** Sends the queued writes and keeps them, where nobody needs to hear of the commit beforehand. */
    void commit(List<Written.Count> counts) throws SQLException {
        commit(() -> new Written(counts, List.of(), List.of()), () -> {});
    }

    /** Ends work that wrote nothing. A rollback frees its locks with no wait for the disk. */
    void dismiss() throws SQLException {
        if (session.joined()) {
            release();
        } else {
            runner.abort();
        }
    }

    private void begin(Duration lockWait) throws SQLException {
        Dialect dialect = session.dialect();
        session.limitLockWaits(lockWait);
        session.watchNetwork();
        if (!session.joined()) {
            beginOwn();
        } else if (dialect.errorsEndTransactions()) {
            runner.begin();
            session.send(SAVEPOINT);
        } else {
            runner.begin();
            session.sendBeforeFirstWrite(SAVEPOINT);
        }
        send(dialect.limitLockWaits(lockWait, session.joined()));
    }

    private void beginOwn() throws SQLException {
        if (session.hasSent()) {
            // Without auto-commit, the reads before this have opened a transaction of their own.
            runner.abort();
        }
        Optional<Sql> readCommitted = session.dialect().readCommitted();
        if (readCommitted.isEmpty()) {
            isolationFound = runner.connection().getTransactionIsolation();
            isolate(Connection.TRANSACTION_READ_COMMITTED);
        }
        runner.begin();
        send(readCommitted);
    }

    private void complete(Written written, boolean committed) throws SQLException {
        try {
            runner.complete(written);
        } catch (SQLException | RuntimeException e) {
            if (!committed) {
                throw e;
            }
            LOG.log(System.Logger.Level.WARNING, "A write was committed, but its session then failed", e);
        }
    }

    private void release() throws SQLException {
        send(session.dialect().restoreLockWaits());
        if (!session.withdrawBeforeFirstWrite()) {
            session.send(RELEASE);
        }
        session.flush();
    }

    private void undo(Throwable failure) {
        boolean saved = !session.withdrawBeforeFirstWrite() && !session.isQueued(SAVEPOINT);
        session.discard();
        try {
            session.watchNetwork();
            if (!session.joined()) {
                runner.abort();
            } else if (saved) {
                session.send(ROLLBACK);
                session.send(RELEASE);
                session.flush();
            }
        } catch (SQLException e) {
            failure.addSuppressed(e);
            if (failure instanceof OutcomeUnknownException || failure instanceof Error) {
                return;
            }
            // Another pass must not build on what could not be undone.
            if (session.dialect().classify(e) == Failure.LOST || !session.joined()) {
                throw new UnavailableException("The connection to the database was lost: " + failure, failure);
            }
            throw new ConflictException("The database has ended your transaction; roll it back: " + failure, failure);
        }
    }

    private void restoreIsolation() {
        try {
            isolate(isolationFound);
        } catch (SQLException e) {
            LOG.log(System.Logger.Level.DEBUG, "A connection's isolation level could not be put back", e);
        }
    }

    private void isolate(int level) throws SQLException {
        if (isolationFound != Connection.TRANSACTION_READ_COMMITTED) {
            runner.connection().setTransactionIsolation(level);
        }
    }

    private void send(Optional<Sql> sql) throws SQLException {
        if (sql.isPresent()) {
            session.send(sql.get());
        }
    }
}
