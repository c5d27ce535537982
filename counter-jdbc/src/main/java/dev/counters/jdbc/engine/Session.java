package dev.counters.jdbc.engine;

import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Raw;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Assignment;
import dev.counters.jdbc.mapping.Value;
import dev.counters.jdbc.spi.Sql;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.port.Deadline;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One call's conversation with the database. Statements are queued, each with what to do with its answer, and go out
 * in as few round trips as the database and the runner allow. No round trip outlasts the deadline by much.
 */
final class Session implements AutoCloseable {

    /** Lets a lock wait that ends at the deadline report itself, before the connection is given up. */
    private static final Duration GRACE = Duration.ofMillis(300);

    /** Keeps a round trip far below every driver's limits. */
    private static final int MAX_QUEUED_PARAMETERS = 10_000;

    private static final Executor DIRECT = Runnable::run;
    private static final System.Logger LOG = System.getLogger(Session.class.getName());

    private enum Kind {
        PLAIN,
        WRITE,
        LOCK
    }

    private record Step(
            Sql sql,
            Kind kind,
            @Nullable Consumer<@Nullable Object[]> onRow,
            @Nullable LongConsumer onCount) {}

    private final Store store;
    private final SqlRunner runner;
    private final boolean joined;
    private final List<Step> queue = new ArrayList<>();
    private Deadline deadline;
    private Duration lockWait = Duration.ZERO;
    private int queuedParameters;
    private boolean hasSent;
    private @Nullable Sql beforeFirstWrite;
    private int networkTimeoutFound = -1;

    Session(Store store, SqlRunner runner, boolean joined, Deadline deadline) {
        this.store = store;
        this.runner = runner;
        this.joined = joined;
        this.deadline = deadline;
    }

    Store store() {
        return store;
    }

    Dialect dialect() {
        return store.dialect();
    }

    SqlRunner runner() {
        return runner;
    }

    /** Whether this works in the caller's transaction. */
    boolean joined() {
        return joined;
    }

    /** Whether a plain select may miss what others have committed. */
    boolean readsStaleRows() {
        return joined && dialect().readsStaleRows();
    }

    boolean pipelines() {
        return dialect().pipelines() && runner.pipelines();
    }

    /** Whether a transaction may begin and commit in SQL that is sent with its other statements. */
    boolean commitsInSql() {
        return !joined && pipelines() && runner.allowsEarlyCommit();
    }

    Deadline deadline() {
        return deadline;
    }

    void moveDeadline(Deadline moved) {
        deadline = moved;
    }

    void limitLockWaits(Duration wait) {
        lockWait = wait;
    }

    boolean hasSent() {
        return hasSent;
    }

    SqlBuilder sql(String... start) {
        return dialect().sql(start);
    }

    /** What {@link SqlBuilder#bind} takes for a value. */
    Object valueOf(Value value) {
        Object result;
        if (value instanceof Value.Constant constant) {
            result = constant.value();
        } else if (value instanceof Value.Expression expression) {
            result = new Raw(expression.sql());
        } else if (value instanceof Value.Supplied supplied) {
            result = supplied.supplier().get();
        } else if (value instanceof Value.OfSession ofSession) {
            result = ofSession.fromSession().apply(runner.session());
        } else {
            result = new Raw(dialect().now());
        }
        return result == null ? Raw.NULL : result;
    }

    /** Appends "and" with each of the conditions. */
    SqlBuilder and(SqlBuilder sql, List<Assignment> conditions) {
        for (Assignment condition : conditions) {
            sql.add(" and ").equal(condition.column(), valueOf(condition.value()));
        }
        return sql;
    }

    /** Queues a statement that waits for no lock, and whose answer does not matter. */
    void send(Sql sql) throws SQLException {
        add(new Step(sql, Kind.PLAIN, null, null));
    }

    /** Sets a statement to queue ahead of the next write, if there is one. */
    void sendBeforeFirstWrite(Sql sql) {
        beforeFirstWrite = sql;
    }

    /** Takes that statement back, and returns whether no write had come to need it. */
    boolean withdrawBeforeFirstWrite() {
        boolean unused = beforeFirstWrite != null;
        beforeFirstWrite = null;
        return unused;
    }

    /** Whether a statement is still waiting to be sent. */
    boolean isQueued(Sql sql) {
        return queue.stream().anyMatch(step -> step.sql().equals(sql));
    }

    /** Queues a select that locks nothing. */
    void read(Sql sql, Consumer<@Nullable Object[]> onRow) throws SQLException {
        add(new Step(sql, Kind.PLAIN, onRow, null));
    }

    /** Queues a select that locks rows. */
    void lock(Sql sql, Consumer<@Nullable Object[]> onRow) throws SQLException {
        add(new Step(sql, Kind.LOCK, onRow, null));
    }

    /** Queues an update that is the first to lock its row. */
    void claim(Sql sql, LongConsumer onCount) throws SQLException {
        add(new Step(sql, Kind.LOCK, null, onCount));
    }

    /** Queues a write that either does all that it says, or fails. */
    void write(Sql sql) throws SQLException {
        add(new Step(sql, Kind.WRITE, null, null));
    }

    /** Queues a write that must change exactly so many rows, or else what was read no longer holds. */
    void write(Sql sql, int rows) throws SQLException {
        add(new Step(sql, Kind.WRITE, null, changed -> {
            if (changed != rows) {
                throw new StaleRead("a statement changed " + changed + " rows, not " + rows + ": " + sql.text());
            }
        }));
    }

    /** Queues a write to so many locked rows. Where statements travel together, any check is the dialect's to make in SQL. */
    void writeLocked(Sql sql, int rows) throws SQLException {
        if (pipelines()) {
            write(dialect().insisting(sql, rows));
        } else {
            write(sql, rows);
        }
    }

    /** Whether no queued statement has an answer that must be seen before a commit. */
    boolean canEndWithQueued() {
        return queue.stream().allMatch(step -> step.onCount() == null && step.kind() != Kind.LOCK);
    }

    /** Sends what is queued, and hands each answer to its taker. */
    void flush() throws SQLException {
        if (queue.isEmpty()) {
            return;
        }
        List<Step> steps = List.copyOf(queue);
        discard();
        if (steps.size() > 1 && pipelines()) {
            runTogether(steps);
        } else {
            for (Step step : steps) {
                runAlone(step);
            }
        }
    }

    /** Forgets what is queued. */
    void discard() {
        queue.clear();
        queuedParameters = 0;
    }

    /** Makes the driver give up on an answer that has not come soon after the deadline. */
    void watchNetwork() throws SQLException {
        Connection connection = runner.connection();
        if (networkTimeoutFound < 0) {
            networkTimeoutFound = connection.getNetworkTimeout();
        }
        long millis = deadline.remaining().plus(GRACE).toMillis();
        connection.setNetworkTimeout(DIRECT, (int) Math.min(Integer.MAX_VALUE, millis));
    }

    /** The call's outcome is settled by now, so a failure here must not change it. */
    @Override
    public void close() {
        try (SqlRunner closing = runner) {
            if (networkTimeoutFound >= 0 && !closing.connection().isClosed()) {
                closing.connection().setNetworkTimeout(DIRECT, networkTimeoutFound);
            }
        } catch (SQLException | RuntimeException e) {
            LOG.log(System.Logger.Level.DEBUG, "A connection could not be given back as it was found", e);
        }
    }

    private void add(Step step) throws SQLException {
        if (queuedParameters > MAX_QUEUED_PARAMETERS) {
            flush();
        }
        if (beforeFirstWrite != null && (step.kind() == Kind.WRITE || step.onCount() != null)) {
            queue.add(0, new Step(beforeFirstWrite, Kind.PLAIN, null, null));
            beforeFirstWrite = null;
        }
        queue.add(step);
        queuedParameters += step.sql().parameters().size();
    }

    private void runAlone(Step step) throws SQLException {
        Sql sql = limited(step.sql(), step.kind());
        startRoundTrip();
        if (sql.resultSets() == 0) {
            int changed = runner.update(sql);
            if (step.onCount() != null) {
                step.onCount().accept(changed);
            }
        } else {
            runner.query(sql).forEach(rows -> deliver(step, rows));
        }
    }

    private void runTogether(List<Step> steps) throws SQLException {
        List<Sql> statements = new ArrayList<>(steps.size());
        Kind kind = Kind.PLAIN;
        for (Step step : steps) {
            statements.add(step.onCount() == null ? step.sql() : dialect().counting(step.sql()));
            kind = step.kind().compareTo(kind) > 0 ? step.kind() : kind;
        }
        Sql sql = limited(dialect().pipeline(statements), kind);
        startRoundTrip();
        if (sql.resultSets() == 0) {
            runner.update(sql);
            return;
        }
        Iterator<List<@Nullable Object[]>> results = runner.query(sql).iterator();
        for (int index = 0; index < steps.size(); index++) {
            if (statements.get(index).resultSets() > 0) {
                deliver(steps.get(index), results.next());
            }
        }
    }

    private Sql limited(Sql sql, Kind kind) {
        return switch (kind) {
            case PLAIN -> sql;
            case WRITE -> pipelines() ? dialect().limitWriteWait(sql, lockWait()) : sql;
            case LOCK -> dialect().limitLockWait(sql, lockWait());
        };
    }

    /** Earlier waits may have used up some of the time. */
    private Duration lockWait() {
        return Collections.min(List.of(lockWait, deadline.remaining()));
    }

    private void startRoundTrip() throws SQLException {
        watchNetwork();
        hasSent = true;
    }

    private static void deliver(Step step, List<@Nullable Object[]> rows) {
        if (step.onCount() != null) {
            step.onCount().accept(JdbcValues.toLong(rows.get(0)[0]));
        } else if (step.onRow() != null) {
            rows.forEach(step.onRow());
        }
    }
}
