package dev.counters.jdbc.spi;

import dev.counters.jdbc.mapping.Value;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Executes SQL on one connection, for one call. It knows neither the dialect nor the strategy.
 *
 * <p>A runner either owns its transactions or has joined the caller's. Reads run without {@link #begin()}. A failed
 * statement must come out as the driver's own {@link SQLException} and must not mark the transaction rollback-only,
 * because the pipeline often recovers.
 */
public interface SqlRunner extends AutoCloseable {

    /** The connection, for its metadata and its settings. */
    Connection connection() throws SQLException;

    /** The framework's session, which {@link Value.OfSession} receives. */
    Object session();

    /** Starts a transaction, perhaps after an {@link #abort()}. A joined runner checks that the caller's can write. */
    void begin() throws SQLException;

    /**
     * Runs SQL that has result sets, past every cache. Returns each one's rows, as {@link ResultSet#getObject(int)} reads
     * them, and skips any update counts between them.
     */
    List<List<@Nullable Object[]>> query(Sql sql) throws SQLException;

    /** Runs SQL that has no result set, at once. Returns the update count of its first statement. */
    int update(Sql sql) throws SQLException;

    /**
     * Commits, or in a caller's transaction does not. Either way it keeps the framework's loaded objects and caches true
     * to what was written, up to and after the end of the transaction.
     */
    void complete(Written written) throws SQLException;

    /** Rolls back, or marks a caller's transaction rollback-only where that is possible. */
    void abort() throws SQLException;

    /** Whether one {@link Sql} may hold several statements. */
    default boolean pipelines() {
        return true;
    }

    /**
     * Whether {@link #complete} has nothing to do before the commit, so that a statement may take the commit with it. The
     * transaction may then begin in SQL too, with no call of {@link #begin()}. A joined runner is not asked.
     */
    default boolean allowsEarlyCommit() {
        return true;
    }

    /** Gives back, as it was found, whatever this runner took. It never commits, nor ends a caller's transaction. */
    @Override
    void close() throws SQLException;
}
