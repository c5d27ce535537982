package dev.counters.jdbc.spi;

import java.sql.PreparedStatement;
import java.util.List;

/**
 * What is sent to the database in one round trip.
 *
 * @param text one statement, or several if the runner {@link SqlRunner#pipelines() pipelines}, with a {@code ?} for each
 *     parameter
 * @param parameters values for {@link PreparedStatement#setObject(int, Object)}, none of them null
 * @param resultSets the most result sets that can come back
 */
public record Sql(String text, List<Object> parameters, int resultSets) {}
