package dev.counters.port;

import dev.counters.domain.Tally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The store's state with the changes so far laid over it, and a way back to the start of the current set. */
final class Draft {

    private record Presence(boolean present, Decision.Origin origin) {}

    private final StoreState store;
    private final Map<Pair, Presence> pairs;
    private final Map<Cell, Long> deltas = new LinkedHashMap<>();
    private final Map<String, Receipt> receipts = new LinkedHashMap<>();
    private final List<Runnable> undo = new ArrayList<>();

    Draft(StoreState store, int expectedPairs) {
        this.store = store;
        this.pairs = new LinkedHashMap<>(2 * expectedPairs);
    }

    Entry entry(Tally<?> tally, Object id) {
        return store.entry(tally, id);
    }

    long value(Tally<?> tally, Entry entry) {
        return entry.value().orElse(0) + deltas.getOrDefault(new Cell(tally, entry.id()), 0L);
    }

    /** A delta may wrap around, as from a huge debt to a huge balance; adding it wraps back to the right value. */
    void move(Tally<?> tally, Entry entry, long delta) {
        Cell cell = new Cell(tally, entry.id());
        deltas.merge(cell, delta, Long::sum);
        undo.add(() -> deltas.merge(cell, -delta, Long::sum));
    }

    boolean isPresent(Pair pair) {
        Presence presence = pairs.get(pair);
        return presence == null ? store.isPresent(pair) : presence.present();
    }

    void setPresent(Pair pair, boolean present, Decision.Origin origin) {
        Presence before = pairs.put(pair, new Presence(present, origin));
        undo.add(() -> pairs.compute(pair, (key, now) -> before));
    }

    Optional<Receipt> receipt(String key) {
        return Optional.ofNullable(receipts.get(key)).or(() -> store.receipt(key));
    }

    void addReceipt(String key, Receipt receipt) {
        receipts.put(key, receipt);
    }

    void keepSet() {
        undo.clear();
    }

    void undoSet() {
        while (!undo.isEmpty()) {
            undo.remove(undo.size() - 1).run();
        }
    }

    Decision toDecision(List<Result> results) {
        Map<Pair, Decision.Origin> added = new LinkedHashMap<>(2 * pairs.size());
        Set<Pair> removed = new LinkedHashSet<>();
        pairs.forEach((pair, presence) -> {
            boolean before = store.isPresent(pair);
            if (presence.present() && !before) {
                added.put(pair, presence.origin());
            } else if (!presence.present() && before) {
                removed.add(pair);
            }
        });
        deltas.values().removeIf(delta -> delta == 0);
        return new Decision(results, added, removed, deltas, receipts);
    }
}
