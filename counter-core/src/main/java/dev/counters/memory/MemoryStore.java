package dev.counters.memory;

import dev.counters.domain.Drift;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.domain.Role;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import dev.counters.domain.Tally;
import dev.counters.port.Decision;
import dev.counters.port.Entry;
import dev.counters.port.Pair;
import dev.counters.port.Receipt;
import dev.counters.port.Recount;
import dev.counters.port.StoreState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that an in-memory port holds. Its port guards it. */
final class MemoryStore implements StoreState {

    private final Map<Tally<?>, Ledger> ledgers = new HashMap<>();
    private final Map<Pair, Long> serials = new LinkedHashMap<>();
    private final Map<String, Receipt> receipts = new HashMap<>();
    private long lastSerial;

    @Override
    public Entry entry(Tally<?> tally, Object id) {
        return ledger(tally).entry(id);
    }

    @Override
    public boolean isPresent(Pair pair) {
        return serials.containsKey(pair);
    }

    @Override
    public Optional<Receipt> receipt(String onceKey) {
        return Optional.ofNullable(receipts.get(onceKey));
    }

    Ledger ledger(Tally<?> tally) {
        return ledgers.computeIfAbsent(tally, key -> new Ledger());
    }

    List<Pair> pairs(Relation<?, ?> relation) {
        return serials.keySet().stream()
                .filter(pair -> pair.relation().equals(relation))
                .toList();
    }

    void write(Decision decision) {
        decision.removed().forEach(this::delete);
        decision.added().keySet().forEach(this::insert);
        decision.deltas().forEach((cell, delta) -> {
            Ledger ledger = ledger(cell.tally());
            ledger.setValue(cell.id(), ledger.value(cell.id()) + delta);
        });
        receipts.putAll(decision.receipts());
    }

    void insert(Pair pair) {
        if (serials.putIfAbsent(pair, ++lastSerial) == null) {
            for (Role role : Role.values()) {
                ledger(pair.relation().side(role)).link(pair.id(role), lastSerial, pair.id(role.other()));
            }
        }
    }

    private void delete(Pair pair) {
        long serial = Objects.requireNonNull(serials.remove(pair));
        for (Role role : Role.values()) {
            ledger(pair.relation().side(role)).unlink(pair.id(role), serial);
        }
    }

    <K, O> Slice<O> page(Side<K, O> side, K id, Page page) {
        List<O> ids = new ArrayList<>();
        long last = 0;
        NavigableMap<Long, Object> older = ledger(side).partners(id).headMap(serialOf(page), false);
        for (Map.Entry<Long, Object> partner : older.descendingMap().entrySet()) {
            if (ids.size() == page.size()) {
                return new Slice<>(ids, Optional.of(Page.after(Long.toString(last), page.size())));
            }
            ids.add(side.otherType().cast(partner.getValue()));
            last = partner.getKey();
        }
        return new Slice<>(ids, Optional.empty());
    }

    private static long serialOf(Page page) {
        try {
            return page.cursor() == null ? Long.MAX_VALUE : Long.parseLong(page.cursor());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("The page cursor is not one that this port gave", e);
        }
    }

    <K> Recount<K> recount(Side<K, ?> side, @Nullable K after, int limit, boolean fix) {
        Ledger ledger = ledger(side);
        Map<String, Object> rest = after == null ? ledger.ordered : ledger.ordered.tailMap(after.toString(), false);
        List<K> ids = new ArrayList<>();
        Iterator<Object> candidates = rest.values().iterator();
        while (candidates.hasNext() && ids.size() < limit) {
            ids.add(side.idType().cast(candidates.next()));
        }
        K last = candidates.hasNext() ? ids.get(ids.size() - 1) : null;
        List<Drift> drift = ids.stream()
                .map(id -> new Drift(
                        side, id, ledger.value(id), ledger.partners(id).size()))
                .filter(count -> count.stored() != count.actual())
                .toList();
        if (fix) {
            drift.forEach(count -> ledger.setValue(count.id(), count.actual()));
        }
        return new Recount<>(ids.size(), drift, last);
    }
}
