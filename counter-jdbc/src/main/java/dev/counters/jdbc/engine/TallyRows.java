package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.port.Entry;
import dev.counters.port.RowId;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one transaction knows of some ids of a side or an amount. */
final class TallyRows {

    private final TallyPlan plan;
    private final Set<Object> ids = new LinkedHashSet<>();
    private final Map<Object, Totals> totals = new HashMap<>();
    private RowLocks.@Nullable Found parents;
    private RowLocks.@Nullable Found counts;
    private boolean presumed;

    TallyRows(TallyPlan plan) {
        this.plan = plan;
    }

    /** Locks and reads the counted rows of some ids, as the only rows of a transaction. The caller flushes. */
    static TallyRows lockCounts(Session session, TallyPlan plan, Collection<Object> ids) throws SQLException {
        TallyRows rows = new TallyRows(plan.undeferred());
        rows.ids.addAll(ids);
        RowLocks locks = new RowLocks(session, false);
        rows.request(locks);
        locks.read(RowLocks.Mode.LOCKING);
        return rows;
    }

    TallyPlan plan() {
        return plan;
    }

    Set<Object> ids() {
        return ids;
    }

    /** Neither reads nor locks the parents, and takes them all for present. */
    void presumeExistence() {
        presumed = true;
    }

    void request(RowLocks locks) throws SQLException {
        if (plan.parent() != null && !presumed) {
            parents = locks.request(plan.parent(), plan.idType(), ids, plan.parentLock());
        }
        if (!plan.countsApart()) {
            counts = plan.count() == null ? null : parents;
        } else if (!plan.deferred()) {
            counts = locks.request(plan.requireCount(), plan.idType(), spellings(), Lock.EXCLUSIVE);
        } else if (parents == null && plan.idType() == IdType.STRING) {
            // Only to learn the spelling, which deltas are kept under.
            counts = locks.request(plan.requireCount(), IdType.STRING, ids, Lock.NONE);
        }
    }

    /** The id as the database spells it. */
    Object spelling(Object id) {
        RowLocks.Found home = parents != null ? parents : counts;
        return home == null ? id : home.spelling(id);
    }

    /** Queues a read of the numbers that the locked rows alone do not tell. */
    void readTotals(Session session, Set<Totals.Part> parts) throws SQLException {
        Totals.read(session, plan, spellings(), parts, totals::put);
    }

    /** Whether the id has the parent row that it needs. */
    boolean exists(Object id) {
        return parents == null || parents.row(id) != null;
    }

    /** The counted row of an id as the database spells it, or null if that row does not exist yet. */
    @Nullable
    Row countRow(Object id) {
        return counts == null ? null : counts.row(id);
    }

    /** Whether a table's statement would lock nothing but one counted row of this tally. */
    boolean isAloneIn(TableRows table) {
        return counts != null && table.isOnlyRowOf(counts.rows());
    }

    /** The names of the ids' rows that the last read found. */
    Set<RowId> namesFound() {
        Set<RowId> names = new HashSet<>();
        for (Object id : ids) {
            if (plan.parent() != null && exists(id)) {
                names.add(RowLocks.nameOf(plan.parent(), id));
            }
            if (plan.countsApart() && countRow(spelling(id)) != null) {
                names.add(RowLocks.nameOf(plan.requireCount(), id));
            }
        }
        return names;
    }

    Entry entry(Object given) {
        Object id = spelling(given);
        Row parent = parents == null ? null : parents.rows().get(id);
        if (parents != null && parent == null) {
            return Entry.missing(id);
        }
        Entry.Status status = parent == null || parent.eligible() ? Entry.Status.ELIGIBLE : Entry.Status.NOT_ELIGIBLE;
        Totals read = totals.isEmpty() ? null : totals.get(id);
        if (plan.count() == null) {
            OptionalLong pairs = read == null ? OptionalLong.empty() : OptionalLong.of(read.pairs());
            return new Entry(id, status, pairs, 0, Long.MAX_VALUE);
        }
        OptionalLong value;
        if (plan.deferred()) {
            value = read == null ? OptionalLong.empty() : OptionalLong.of(read.count());
        } else {
            Row row = plan.countsApart() ? countRow(id) : parent;
            value = OptionalLong.of((row == null ? 0 : row.value()) + (read == null ? 0 : read.pending()));
        }
        return new Entry(
                id, status, value, plan.valueColumn().min(), plan.valueColumn().max());
    }

    private Collection<Object> spellings() {
        return plan.idType() == IdType.STRING
                ? ids.stream().map(this::spelling).distinct().toList()
                : ids;
    }
}
