package dev.counters.jdbc.spi;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JDBC that runners share once they have a prepared statement. */
public final class Statements {

    private Statements() {}

    /** Binds and executes the statement as {@link SqlRunner#query} describes. It does not close it. */
    public static List<List<@Nullable Object[]>> query(PreparedStatement statement, Sql sql) throws SQLException {
        bind(statement, sql);
        List<List<@Nullable Object[]>> results = new ArrayList<>(sql.resultSets());
        boolean hasRows = statement.execute();
        while (hasRows || statement.getUpdateCount() != -1) {
            if (hasRows) {
                try (ResultSet resultSet = statement.getResultSet()) {
                    results.add(resultSet.next() ? rowsFrom(resultSet) : List.of());
                }
            }
            hasRows = statement.getMoreResults();
        }
        return results;
    }

    /** Binds and executes the statement as {@link SqlRunner#update} describes. It does not close it. */
    public static int update(PreparedStatement statement, Sql sql) throws SQLException {
        bind(statement, sql);
        statement.execute();
        return statement.getUpdateCount();
    }

    /** Binds one of {@link Sql#parameters()}. Most are numbers, whose type some drivers are slow to work out. */
    public static void bind(PreparedStatement statement, int index, Object parameter) throws SQLException {
        if (parameter instanceof Long number) {
            statement.setLong(index, number);
        } else {
            statement.setObject(index, parameter);
        }
    }

    /** Reads the row that a result set stands on, and all after it. */
    public static List<@Nullable Object[]> rowsFrom(ResultSet resultSet) throws SQLException {
        List<@Nullable Object[]> rows = new ArrayList<>();
        int width = resultSet.getMetaData().getColumnCount();
        do {
            @Nullable Object[] row = new Object[width];
            for (int column = 0; column < width; column++) {
                row[column] = resultSet.getObject(column + 1);
            }
            rows.add(row);
        } while (resultSet.next());
        return rows;
    }

    private static void bind(PreparedStatement statement, Sql sql) throws SQLException {
        int index = 1;
        for (Object parameter : sql.parameters()) {
            bind(statement, index++, parameter);
        }
    }
}
