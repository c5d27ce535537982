package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Queues reads of any number of ids, and says which row answers which id. For text only the database can say that: its
 * collation may take "abc" and "ABC" for one id.
 */
final class Lookups {

    /** Appends a select from its second column on, calling {@code match} where the condition on the id belongs. */
    interface Select {
        void append(SqlBuilder sql, Runnable match);
    }

    private Lookups() {}

    /** Gives each row, whose own columns start at index 1, to the sink with the id as it was given. */
    static void byId(
            Session session,
            Column column,
            IdType type,
            Collection<?> ids,
            Select select,
            BiConsumer<Object, @Nullable Object[]> sink)
            throws SQLException {
        if (type == IdType.STRING) {
            byTuple(
                    session,
                    List.of(column),
                    ids.stream().map(List::<Object>of).toList(),
                    (sql, tuple) -> select.append(sql, () -> sql.equal(column, tuple.get(0))),
                    (tuple, row) -> sink.accept(tuple.get(0), row));
            return;
        }
        for (List<?> chunk : chunks(new ArrayList<>(ids), session.dialect().idsPerRead())) {
            SqlBuilder sql = session.sql("select ", column.name(), ", ");
            select.append(sql, () -> sql.in(column, chunk));
            session.read(sql.query(), row -> sink.accept(JdbcValues.toId(column, row[0], type), row));
        }
    }

    /** Runs a select for each tuple, as {@link Dialect#probe} does. */
    static void byTuple(
            Session session,
            List<Column> columns,
            List<List<Object>> tuples,
            BiConsumer<SqlBuilder, List<Object>> select,
            BiConsumer<List<Object>, @Nullable Object[]> sink)
            throws SQLException {
        for (List<List<Object>> chunk : chunks(tuples, session.dialect().tuplesPerProbe())) {
            session.read(
                    session.dialect().probe(columns, chunk, select),
                    row -> sink.accept(chunk.get((int) JdbcValues.toLong(row[0])), row));
        }
    }

    static <T> List<List<T>> chunks(List<T> items, int size) {
        List<List<T>> chunks = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
            chunks.add(items.subList(from, Math.min(items.size(), from + size)));
        }
        return chunks;
    }
}
