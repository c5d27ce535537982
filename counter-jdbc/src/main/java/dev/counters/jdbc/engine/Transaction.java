package dev.counters.jdbc.engine;

import dev.counters.domain.ConflictException;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.internal.dialect.Failure;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.jdbc.spi.Written;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A unit of work that is kept or undone whole: a transaction of the library's, or a savepoint in the caller's. */
abstract sealed class Transaction permits OwnTransaction, JoinedTransaction {

    /** Work that ends with {@link #commit} or {@link #dismiss}. */
    interface Work<T> {
        T in(Transaction transaction) throws SQLException;
    }

    final Session session;
    final SqlRunner runner;

    Transaction(Session session) {
        this.session = session;
        this.runner = session.runner();
    }

    /** Does the work, and undoes it if it throws. */
    static <T> T run(Session session, Duration lockWait, Work<T> work) throws SQLException {
        return run(session, lockWait, false, work);
    }

    /** As {@link #run}, for the one statement of a {@link GuardedUpdate}, which is right at any isolation level. */
    static <T> T runOneStatement(Session session, Duration lockWait, Work<T> work) throws SQLException {
        return run(session, lockWait, true, work);
    }

    private static <T> T run(Session session, Duration lockWait, boolean oneStatement, Work<T> work)
            throws SQLException {
        session.limitLockWaits(lockWait);
        boolean standsAlone = oneStatement && !session.dialect().writesInQueries();
        Transaction transaction = session.joined()
                ? new JoinedTransaction(session, standsAlone)
                : new OwnTransaction(session, oneStatement, standsAlone);
        transaction.begin();
        transaction.send(session.dialect().limitLockWaits(lockWait, session.joined()));
        return transaction.guard(work);
    }

    /**
     * Sends the queued writes and keeps them.
     *
     * @param written asked for once the writes have been answered
     * @param committing runs just before anything is sent that commits
     */
    abstract void commit(Supplier<Written> written, Runnable committing) throws SQLException;

    /** Sends the queued writes and keeps them, where nobody needs to hear of the commit beforehand. */
    final void commit(List<Written.Count> counts) throws SQLException {
        commit(() -> new Written(counts, List.of(), List.of()), () -> {});
    }

    /** Ends work that wrote nothing. */
    abstract void dismiss() throws SQLException;

    abstract void begin() throws SQLException;

    /** Forgets what is queued, and takes back what was sent. */
    abstract void undo() throws SQLException;

    /** Puts back the connection's settings. */
    void end() {}

    final void send(Optional<Sql> sql) throws SQLException {
        if (sql.isPresent()) {
            session.send(sql.get());
        }
    }

    private <T> T guard(Work<T> work) throws SQLException {
        try {
            return work.in(this);
        } catch (Throwable failure) {
            undoAfter(failure);
            throw failure;
        } finally {
            end();
        }
    }

    private void undoAfter(Throwable failure) {
        try {
            undo();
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
}
