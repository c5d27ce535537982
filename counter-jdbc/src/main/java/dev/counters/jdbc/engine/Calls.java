package dev.counters.jdbc.engine;

import dev.counters.domain.ConflictException;
import dev.counters.domain.CounterException;
import dev.counters.domain.StoreException;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.spi.RunnerSource;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.port.Deadline;
import dev.counters.port.RowsHeldException;
import java.sql.SQLException;
import java.util.Set;

/** Runs each call in a session of its own, and turns the database's errors into the library's. */
final class Calls {

    /** What a call does. */
    interface Work<T> {
        T in(Session session) throws SQLException;
    }

    private interface Opener {
        SqlRunner open(Deadline deadline) throws SQLException;
    }

    private final Store store;
    private final Opener opener;
    private final boolean joined;
    private final Runnable answered;

    private Calls(Store store, Opener opener, boolean joined, Runnable answered) {
        this.store = store;
        this.opener = opener;
        this.joined = joined;
        this.answered = answered;
    }

    /** Calls on connections from the application's pool. */
    static Calls pooled(Store store, Connections connections) {
        return new Calls(store, connections::open, false, connections::heard);
    }

    /** Calls on a connection that the caller already has, in its transaction or not. */
    static Calls onCallers(Store store, RunnerSource source, boolean joined) {
        return new Calls(store, deadline -> source.open(), joined, () -> {});
    }

    <T> T run(Deadline deadline, Work<T> work) {
        SqlRunner runner;
        try {
            runner = opener.open(deadline);
        } catch (SQLException e) {
            throw translate(e);
        }
        try (Session session = new Session(store, runner, joined, deadline)) {
            try {
                T result = work.in(session);
                answered.run();
                return result;
            } catch (SQLException e) {
                throw markIfConflict(runner, translate(e));
            } catch (ConflictException e) {
                throw markIfConflict(runner, e);
            }
        }
    }

    private CounterException markIfConflict(SqlRunner runner, CounterException error) {
        if (joined && error instanceof ConflictException) {
            try {
                runner.abort();
            } catch (SQLException e) {
                error.addSuppressed(e);
            }
        }
        return error;
    }

    private CounterException translate(SQLException error) {
        String message = error.getMessage();
        return switch (store.dialect().classify(error)) {
            case CONFLICT, DUPLICATE -> new ConflictException("Another transaction won: " + message, error);
            case LOCK_WAIT ->
                joined
                        ? new UnavailableException("Another transaction holds a row that this call needs", error)
                        : new RowsHeldException(Set.of(), error);
            case LOST -> new UnavailableException("The database did not answer: " + message, error);
            case NO_TABLE, IN_TRANSACTION, REJECTED ->
                new StoreException("The database rejected a statement: " + message, error);
        };
    }
}
