package dev.counters.recipes;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;

/** Plain SQL, each statement auto-committed on a connection of its own. */
public final class Jdbc {

    private static final int MARIADB_DUPLICATE_KEY = 1062;

    private final DataSource dataSource;

    /** Runs on the given pool. */
    public Jdbc(DataSource dataSource) {
        this.dataSource = dataSource;
    }

    /** Runs the work on one connection. A failure is thrown as an {@link IllegalStateException}. */
    public <T> T call(Step<Connection, T> work) {
        try (Connection connection = dataSource.getConnection()) {
            return work.apply(connection);
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** Runs the work in one transaction. */
    public <T> T inTransaction(Step<Connection, T> work) {
        return call(connection -> {
            connection.setAutoCommit(false);
            try {
                T result = work.apply(connection);
                connection.commit();
                return result;
            } catch (SQLException | RuntimeException e) {
                connection.rollback();
                throw e;
            }
        });
    }

    /** Runs statements that take no parameters, in order, on one connection. */
    public void execute(String... statements) {
        call(connection -> {
            try (Statement statement = connection.createStatement()) {
                for (String sql : statements) {
                    statement.execute(sql);
                }
                return statements.length;
            }
        });
    }

    /** Returns the number of rows written. */
    public int update(String sql, Object... parameters) {
        return call(connection -> update(connection, sql, parameters));
    }

    /** Returns the number of rows written, on a connection that the caller holds. */
    public static int update(Connection connection, String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, parameters);
            return statement.executeUpdate();
        }
    }

    /** Reads every row. */
    public <T> List<T> list(String sql, Step<ResultSet, T> reader, Object... parameters) {
        return call(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                bind(statement, parameters);
                try (ResultSet rows = statement.executeQuery()) {
                    List<T> values = new ArrayList<>();
                    while (rows.next()) {
                        values.add(reader.apply(rows));
                    }
                    return values;
                }
            }
        });
    }

    /** Reads the one number that a query returns, with NULL as 0. */
    public long number(String sql, Object... parameters) {
        return list(sql, row -> row.getLong(1), parameters).get(0);
    }

    /**
     * Runs the steps as one transaction in one round trip, as a MariaDB compound statement. Returns false, with nothing
     * written, if one of them meets a duplicate key.
     */
    boolean compound(String steps, Object... parameters) {
        String sql = "begin not atomic declare exit handler for sqlexception begin rollback; resignal; end;"
                + " start transaction; " + steps + " commit; end";
        return call(connection -> {
            try {
                update(connection, sql, parameters);
                return true;
            } catch (SQLException e) {
                if (e.getErrorCode() == MARIADB_DUPLICATE_KEY) {
                    return false;
                }
                throw e;
            }
        });
    }

    private static void bind(PreparedStatement statement, Object... parameters) throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
    }

    /**
     * A function that talks to the database.
     *
     * @param <I> what it is given
     * @param <O> what it returns
     */
    @FunctionalInterface
    public interface Step<I, O> {
        /** Does the step. */
        O apply(I input) throws SQLException;
    }
}
