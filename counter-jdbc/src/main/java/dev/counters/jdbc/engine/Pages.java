package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.domain.Page;
import dev.counters.domain.Slice;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the ids that are paired with one id, a page at a time: by recency if the rows tell it, and then by id. */
final class Pages {

    private Pages() {}

    static <O> Slice<O> read(Session session, TallyPlan plan, Class<O> otherType, Object id, Page page, Lock lock)
            throws SQLException {
        LinkTable link = plan.requireLink();
        Column other = link.column(plan.role().other());
        Column recency = link.layout().recency();
        boolean breaksTies = recency == null || !link.layout().uniqueRecency();
        IdType type = IdType.of(otherType);

        SqlBuilder sql = session.sql("select ", other.name());
        if (recency != null) {
            boolean number = recency.kind() == Column.Kind.WHOLE_NUMBER;
            sql.add(", ", number ? recency.name() : session.dialect().asText(recency), " as recency_");
        }
        link.andPresent(session, sql.add(" from ", link.name(), " where ").equal(plan.linkColumn(), id));
        sql.add(" and ", other.name(), " is not null");
        if (page.cursor() != null) {
            after(sql, Cursor.decode(page.cursor(), type, recency), other, recency, breaksTies);
        }
        List<String> order = new ArrayList<>();
        if (recency != null) {
            order.add(recency.name() + " desc");
        }
        if (breaksTies) {
            order.add(other.name() + " desc");
        }
        sql.add(" order by ", String.join(", ", order), " limit " + (page.size() + 1));

        List<@Nullable Object[]> rows = new ArrayList<>();
        session.read(sql.add(session.dialect().locking(lock)).query(), rows::add);
        session.flush();
        int size = Math.min(rows.size(), page.size());
        List<O> ids = new ArrayList<>(size);
        rows.subList(0, size).forEach(row -> ids.add(otherType.cast(JdbcValues.toId(other, row[0], type))));
        if (rows.size() == size) {
            return new Slice<>(ids, Optional.empty());
        }
        Cursor end = new Cursor(ids.get(size - 1), recency == null ? "" : JdbcValues.toText(rows.get(size - 1)[1]));
        return new Slice<>(ids, Optional.of(Page.after(end.encode(), page.size())));
    }

    private static void after(
            SqlBuilder sql, Cursor cursor, Column other, @Nullable Column recency, boolean breaksTies) {
        if (recency == null) {
            sql.add(" and ", other.name(), " < ").bind(other, cursor.id());
            return;
        }
        Object last = cursor.recencyFor(recency);
        sql.add(" and ", recency.name(), breaksTies ? " <= " : " < ").bind(recency, last);
        if (breaksTies) {
            sql.add(" and (", recency.name(), " < ").bind(recency, last);
            sql.add(" or ", other.name(), " < ").bind(other, cursor.id()).add(")");
        }
    }
}
