package dev.counters.jdbc.engine;

import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.RelationChange;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.dialect.Raw;
import dev.counters.jdbc.internal.schema.Assignment;
import dev.counters.jdbc.mapping.Value;
import dev.counters.port.PreparedSet;
import dev.counters.port.RowId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a write that runs on the caller's thread: checks its ids, names its rows, and asks its suppliers. */
final class Preparation {

    /** What the suppliers gave, by the index of the change and then by column. */
    private record Supplies(Map<Integer, Map<Column, Object>> values) {}

    private final List<RowId> exclusive = new ArrayList<>(2);
    private final List<RowId> shared = new ArrayList<>(2);
    private @Nullable Supplies supplies;

    private Preparation() {}

    static PreparedSet prepare(Store store, ChangeSet set) {
        if (set.onceKey() != null) {
            store.tenancy().requireKnown("Once keys");
        }
        Preparation preparation = new Preparation();
        for (int index = 0; index < set.changes().size(); index++) {
            Change change = set.changes().get(index);
            if (change instanceof RelationChange pair) {
                RelationPlan plan = store.plans().of(pair.relation());
                if (plan.actor().deferred() || plan.target().deferred()) {
                    store.tenancy().requireKnown("Deferred counts");
                }
                preparation.add(plan, pair, index);
            } else {
                AmountChange value = (AmountChange) change;
                preparation.add(store.plans().of(value.amount()), value.id());
            }
        }
        return new PreparedSet(set, preparation.exclusive, preparation.shared, preparation.supplies);
    }

    /** The value of a column in the row that a change inserts or switches on. */
    static Object valueOf(Session session, Assignment assignment, PreparedSet set, int change) {
        if (assignment.value() instanceof Value.Supplied && set.attachment() instanceof Supplies supplies) {
            Object value = supplies.values().getOrDefault(change, Map.of()).get(assignment.column());
            if (value != null) {
                return value;
            }
        }
        return session.valueOf(assignment.value());
    }

    private void add(RelationPlan plan, RelationChange change, int index) {
        add(plan.actor(), change.actor());
        add(plan.target(), change.target());
        if (!plan.serialised()) {
            exclusive.add(new RowId(plan.link().name(), List.of(change.actor(), change.target())));
        }
        if (change.kind() == RelationChange.Kind.REMOVE) {
            return;
        }
        for (Assignment fill : plan.link().layout().fills()) {
            if (fill.value() instanceof Value.Supplied supplied) {
                if (supplies == null) {
                    supplies = new Supplies(new HashMap<>());
                }
                supplies.values()
                        .computeIfAbsent(index, key -> new HashMap<>())
                        .put(
                                fill.column(),
                                Objects.requireNonNullElse(supplied.supplier().get(), Raw.NULL));
            }
        }
    }

    private void add(TallyPlan plan, Object id) {
        requireFit(plan, id);
        if (plan.parent() != null) {
            (plan.parentLock() == Lock.EXCLUSIVE ? exclusive : shared).add(RowLocks.nameOf(plan.parent(), id));
        }
        if (plan.countsApart() && !plan.deferred()) {
            exclusive.add(RowLocks.nameOf(plan.requireCount(), id));
        }
    }

    /** A lenient server would cut an id down to fit, and so make it another. */
    private static void requireFit(TallyPlan plan, Object id) {
        Column column = plan.link() == null ? plan.home().lookup() : plan.linkColumn();
        if (id instanceof String text && column.kind() == Column.Kind.TEXT) {
            int length = text.codePointCount(0, text.length());
            if (length > column.max()) {
                throw new IllegalArgumentException("The " + plan.tally() + " id is too long: it has " + length
                        + " characters, and the column " + column.name() + " holds " + column.max());
            }
        } else if (plan.parent() == null && !column.isInRange(id)) {
            throw new IllegalArgumentException("The " + plan.tally() + " id " + id + " does not fit the column "
                    + column.name() + ", which holds " + column.min() + " to " + column.max());
        }
    }
}
