package dev.counters.benchmarks.contenders;

import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Vendor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.sql.DataSource;

/** One prepared query for each read, with the ids as one array where the database has arrays. */
final class HandWrittenReads implements Reads {

    private final Jdbc jdbc;
    private final boolean hasArrays;

    HandWrittenReads(DataSource pool) {
        this.jdbc = new Jdbc(pool);
        this.hasArrays = Vendor.of(pool) == Vendor.POSTGRESQL;
    }

    @Override
    public Map<Long, Long> counts(List<Long> posts) {
        Map<Long, Long> counts = new HashMap<>(2 * posts.size());
        String sql = "select id, like_cnt from recipe_post where id " + isOneOf(posts);
        jdbc.list(
                sql,
                row -> counts.merge(row.getLong(1), row.getLong(2), Long::sum),
                values(posts).toArray());
        return counts;
    }

    @Override
    public Set<Long> among(long member, List<Long> posts) {
        List<Object> parameters = values(posts);
        parameters.add(member);
        String sql = "select post_id from recipe_like where post_id " + isOneOf(posts) + " and member_id = ?";
        return new HashSet<>(jdbc.list(sql, row -> row.getLong(1), parameters.toArray()));
    }

    @Override
    public Supplier<List<Long>> page(long post, int number, int size) {
        String newestFirst = "select %s from recipe_like where post_id = ? %s order by id desc limit %s";
        String sql = newestFirst.formatted("member_id, id", number == 1 ? "" : "and id <= ?", size);
        Object[] parameters = number == 1
                ? new Object[] {post}
                : new Object[] {
                    post, jdbc.number(newestFirst.formatted("id", "", "1 offset ?"), post, (number - 1) * size)
                };
        return () -> jdbc.list(sql, row -> row.getLong(1), parameters);
    }

    private String isOneOf(List<Long> ids) {
        return hasArrays ? "= any(?)" : "in (?" + ", ?".repeat(ids.size() - 1) + ")";
    }

    private List<Object> values(List<Long> ids) {
        return new ArrayList<>(
                hasArrays ? List.of(ids.stream().mapToLong(Long::longValue).toArray()) : ids);
    }
}
