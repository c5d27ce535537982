package dev.counters.jdbc.engine;

import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Relation;
import dev.counters.domain.RelationChange;
import dev.counters.domain.Role;
import dev.counters.domain.Tally;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.port.Decision;
import dev.counters.port.Entry;
import dev.counters.port.Pair;
import dev.counters.port.Receipt;
import dev.counters.port.RowId;
import dev.counters.port.StoreState;
import java.sql.SQLException;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** What the database holds about everything that a batch touches, as one pass of the pipeline reads it. */
final class BatchState implements StoreState {

    private final Session session;
    private final RowLocks locks;
    private final boolean pastSnapshot;
    private final Map<Tally<?>, TallyRows> tallies = new LinkedHashMap<>();
    private final Map<Relation<?, ?>, PairRows> relations = new LinkedHashMap<>();
    private final Set<String> onceKeys = new HashSet<>();
    private Map<String, Receipt> receipts = Map.of();
    private boolean presuming;

    /** With {@code pastSnapshot}, every read that decides an outcome is a locking one, which no snapshot can mislead. */
    BatchState(Session session, List<ChangeSet> sets, boolean pastSnapshot) {
        this.session = session;
        this.pastSnapshot = pastSnapshot;
        this.locks = new RowLocks(session, pastSnapshot);
        for (ChangeSet set : sets) {
            set.changes().forEach(this::add);
            if (set.onceKey() != null) {
                onceKeys.add(set.onceKey());
            }
        }
    }

    RowLocks locks() {
        return locks;
    }

    Collection<TallyRows> tallies() {
        return tallies.values();
    }

    TallyRows tally(Tally<?> tally) {
        return Objects.requireNonNull(tallies.get(tally));
    }

    Map<Relation<?, ?>, PairRows> relations() {
        return relations;
    }

    boolean hasOnceKeys() {
        return !onceKeys.isEmpty();
    }

    /** From here on takes every pair for absent, and where its insert checks that, its actor for present. */
    void presume() {
        presuming = true;
        relations.forEach((relation, pairs) -> {
            if (pairs.plan().insertChecksActor() && session.pipelines()) {
                tally(relation.actorSide()).presumeExistence();
            }
        });
    }

    /** Finds out which rows the ids mean. */
    void resolve() throws SQLException {
        for (TallyRows rows : tallies.values()) {
            rows.request(locks);
        }
        relations.forEach(
                (relation, pairs) -> pairs.resolve(tally(relation.actorSide()), tally(relation.targetSide())));
    }

    /**
     * Reads the rows, and then in later statements whatever they guard.
     *
     * @param withPending whether counts that are not deferred take leftover deltas into account
     */
    void read(RowLocks.Mode mode, boolean withPending) throws SQLException {
        locks.read(mode);
        readGuarded();
        for (TallyRows rows : tallies.values()) {
            TallyPlan plan = rows.plan();
            if (plan.deferred() && plan.role() == Role.TARGET) {
                rows.readTotals(session, EnumSet.of(Totals.Part.COLUMN, Totals.Part.PENDING));
            } else if (withPending && plan.link() != null && plan.count() != null && !plan.deferred()) {
                rows.readTotals(session, EnumSet.of(Totals.Part.PENDING));
            }
        }
        session.flush();
        // Counting may be slow, so it stays out of the round trip whose time is limited for the sake of its locks.
        for (TallyRows rows : tallies.values()) {
            if (rows.plan().count() == null && rows.plan().role() == Role.TARGET) {
                rows.readTotals(session, EnumSet.of(Totals.Part.PAIRS));
            }
        }
        session.flush();
    }

    /** Queues a read of the pairs and the once keys, which replaces any before it. */
    void readGuarded() throws SQLException {
        Lock lock = pastSnapshot ? Lock.EXCLUSIVE : Lock.NONE;
        if (!presuming) {
            for (PairRows pairs : relations.values()) {
                pairs.read(session, lock);
            }
        }
        if (hasOnceKeys()) {
            receipts = new HashMap<>();
            new OnceTable(session).read(onceKeys, lock, receipts);
        }
    }

    /** What {@link #readGuarded} found, to compare with a later read. */
    List<Object> guarded() {
        return List.of(receipts, relations.values().stream().map(PairRows::rows).toList());
    }

    /** Whether the decision's writes would fail on anything that a stale snapshot, or a presumption, got wrong. */
    boolean isProvedBy(Decision decision) {
        int pairs = relations.values().stream()
                .mapToInt(rows -> rows.pairs().size())
                .sum();
        return !locks.missedAny()
                && decision.added().size() + decision.removed().size() == pairs
                && receipts.size() + decision.receipts().size() == onceKeys.size();
    }

    /** The rows that other transactions hold right now. */
    Set<RowId> findHeld() throws SQLException {
        resolve();
        Set<RowId> held = namesFound(RowLocks.Mode.UNLOCKED);
        held.removeAll(namesFound(RowLocks.Mode.SKIPPING_LOCKED));
        return held;
    }

    @Override
    public Entry entry(Tally<?> tally, Object id) {
        return tally(tally).entry(id);
    }

    @Override
    public boolean isPresent(Pair pair) {
        return Objects.requireNonNull(relations.get(pair.relation())).rows().getOrDefault(pair, false);
    }

    @Override
    public Optional<Receipt> receipt(String onceKey) {
        return Optional.ofNullable(receipts.get(onceKey));
    }

    private Set<RowId> namesFound(RowLocks.Mode mode) throws SQLException {
        locks.read(mode);
        session.flush();
        Set<RowId> names = new HashSet<>();
        tallies.values().forEach(rows -> names.addAll(rows.namesFound()));
        return names;
    }

    private void add(Change change) {
        Plans plans = session.store().plans();
        if (change instanceof RelationChange pair) {
            PairRows rows =
                    relations.computeIfAbsent(pair.relation(), relation -> new PairRows(relation, plans.of(relation)));
            rows.add(pair);
            add(rows.plan().actor(), pair.actor());
            add(rows.plan().target(), pair.target());
        } else {
            AmountChange value = (AmountChange) change;
            add(plans.of(value.amount()), value.id());
        }
    }

    private void add(TallyPlan plan, Object id) {
        tallies.computeIfAbsent(plan.tally(), tally -> new TallyRows(plan))
                .ids()
                .add(id);
    }
}
