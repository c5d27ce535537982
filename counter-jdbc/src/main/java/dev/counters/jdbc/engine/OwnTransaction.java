package dev.counters.jdbc.engine;

import dev.counters.domain.OutcomeUnknownException;
import dev.counters.jdbc.internal.dialect.Bracket;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.Failure;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.Written;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A transaction of the library's own, at READ COMMITTED. Where it can, it begins and commits in SQL that travels with
 * its other statements, because JDBC's calls for that cost up to three round trips.
 */
final class OwnTransaction extends Transaction {

    private static final Sql COMMIT = Dialect.command("commit");
    private static final Sql ROLLBACK = Dialect.command("rollback");
    static final Bracket BRACKET = new Bracket(Dialect.command("start transaction"), ROLLBACK, COMMIT);
    private static final System.Logger LOG = System.getLogger(OwnTransaction.class.getName());

    private final boolean oneStatement;

    /** Whether that statement holds its own begin and commit. MariaDB would run it over and over if it were nested. */
    private final boolean standsAlone;

    /** Whether the transaction was begun in SQL, so that neither the driver nor the pool may know of it. */
    private boolean begunInSql;

    private int isolationFound = Connection.TRANSACTION_READ_COMMITTED;

    OwnTransaction(Session session, boolean oneStatement, boolean standsAlone) {
        super(session);
        this.oneStatement = oneStatement;
        this.standsAlone = standsAlone;
    }

    @Override
    void begin() throws SQLException {
        begunInSql =
                standsAlone || (session.commitsInSql() && runner.connection().getAutoCommit());
        if (!begunInSql) {
            beginThroughRunner();
        } else if (!oneStatement) {
            for (Sql sql : session.dialect().beginReadCommitted()) {
                session.send(sql);
            }
        }
    }

    @Override
    void commit(Supplier<Written> written, Runnable committing) throws SQLException {
        boolean inSql = session.commitsInSql();
        if (!inSql || !session.canEndWithQueued()) {
            session.flush();
        }
        if (inSql && !(oneStatement && begunInSql)) {
            session.send(COMMIT);
        }
        boolean behindDriversBegin = !begunInSql && !session.hasSent();
        committing.run();
        try {
            session.flush();
            complete(written.get(), inSql);
        } catch (SQLException e) {
            Dialect dialect = session.dialect();
            if (dialect.classify(e) == Failure.LOST || (behindDriversBegin && dialect.mayOutlive(e))) {
                throw new OutcomeUnknownException("The commit was sent, but its answer never came: " + e, e);
            }
            throw e;
        }
    }

    /** A rollback frees the locks with no wait for the disk. */
    @Override
    void dismiss() throws SQLException {
        undo();
    }

    @Override
    void undo() throws SQLException {
        session.discard();
        session.watchNetwork();
        if (!begunInSql) {
            runner.abort();
            return;
        }
        Connection connection = runner.connection();
        try (Statement statement = connection.createStatement()) {
            statement.execute(ROLLBACK.text());
        } catch (SQLException e) {
            // The pool would hand out the connection with this transaction still open.
            connection.abort(Runnable::run);
            throw e;
        }
    }

    @Override
    void end() {
        try {
            isolate(isolationFound);
        } catch (SQLException e) {
            LOG.log(System.Logger.Level.DEBUG, "A connection's isolation level could not be put back", e);
        }
    }

    private void beginThroughRunner() throws SQLException {
        session.watchNetwork();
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
        if (!oneStatement) {
            send(readCommitted);
        }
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

    private void isolate(int level) throws SQLException {
        if (isolationFound != Connection.TRANSACTION_READ_COMMITTED) {
            runner.connection().setTransactionIsolation(level);
        }
    }
}
