package dev.counters.jdbc.engine;

import dev.counters.domain.Page;
import dev.counters.domain.Slice;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Link;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The two steps of removing an actor or target that are more than pages and changes. */
final class Removal {

    private static final int SWEEP_SIZE = 1_000;

    private Removal() {}

    /** In the caller's transaction, first locks the id so that no new pair can refer to it. */
    static <O> Slice<O> page(Session session, TallyPlan plan, Class<O> otherType, Object id, Page page)
            throws SQLException {
        if (!session.joined()) {
            return Pages.read(session, plan, otherType, id, page, Lock.NONE);
        }
        return Transaction.run(session, session.deadline().remaining(), transaction -> {
            if (plan.parent() != null) {
                RowLocks locks = new RowLocks(session, session.readsStaleRows());
                locks.request(plan.parent(), plan.idType(), List.of(id), Lock.TOTAL);
                locks.read(RowLocks.Mode.LOCKING);
            }
            Slice<O> slice = Pages.read(session, plan, otherType, id, page, pastSnapshot(session));
            transaction.dismiss();
            return slice;
        });
    }

    /** Deletes some of an id's rows in which every state is off, and returns whether there may be more. */
    static boolean sweep(Session session, TallyPlan plan, Object id) throws SQLException {
        LinkTable link = plan.requireLink();
        Column other = link.column(plan.role().other());
        return Transaction.run(session, session.deadline().remaining(), transaction -> {
            List<Object> others = new ArrayList<>();
            SqlBuilder select =
                    whereOff(session, session.sql("select ", other.name(), " from ", link.name()), plan, id);
            session.read(
                    select.add(" limit " + SWEEP_SIZE, session.dialect().locking(pastSnapshot(session)))
                            .query(),
                    row -> others.add(JdbcValues.toKey(other, row[0])));
            session.flush();
            if (others.isEmpty()) {
                transaction.dismiss();
                return false;
            }
            SqlBuilder delete = session.sql(
                    session.dialect().deleteThrough(link.name(), link.layout().pairIndex()));
            session.write(whereOff(session, delete, plan, id)
                    .add(" and ")
                    .in(other, others)
                    .command());
            transaction.commit(List.of());
            return others.size() == SWEEP_SIZE;
        });
    }

    private static SqlBuilder whereOff(Session session, SqlBuilder sql, TallyPlan plan, Object id) {
        Link link = plan.requireLink().layout();
        session.and(sql.add(" where ").equal(plan.linkColumn(), id), link.constants());
        Stream.concat(Stream.ofNullable(link.state()), link.siblings().stream())
                .forEach(state -> LinkTable.isOn(session, sql.add(" and "), state, false));
        return sql;
    }

    private static Lock pastSnapshot(Session session) {
        return session.readsStaleRows() ? Lock.EXCLUSIVE : Lock.NONE;
    }
}
