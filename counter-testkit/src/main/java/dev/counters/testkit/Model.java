package dev.counters.testkit;

import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.LIKES;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.Tally;
import dev.counters.port.Cell;
import dev.counters.port.Decision;
import dev.counters.port.Entry;
import dev.counters.port.Pair;
import dev.counters.port.Receipt;
import dev.counters.port.Rules;
import dev.counters.port.StoreState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a town's store must hold, by the pure rules alone. A model never changes: a set leads to a new one. */
record Model(Town town, Set<Pair> pairs, Map<Cell, Long> values, Map<String, Receipt> receipts) implements StoreState {
    /** The answer to one set, and the state after it. */
    record Step(Answer answer, Model next) {}

    static Model of(Town town) {
        return new Model(town, Set.of(), Map.of(), Map.of());
    }

    Step apply(ChangeSet set) {
        Decision decision = Rules.decide(List.of(set), this);
        Model next = new Model(town, new HashSet<>(pairs), new HashMap<>(values), new HashMap<>(receipts));
        next.pairs.addAll(decision.added().keySet());
        next.pairs.removeAll(decision.removed());
        decision.deltas().forEach((cell, delta) -> next.values.merge(cell, delta, Long::sum));
        next.values.values().removeIf(value -> value == 0);
        next.receipts.putAll(decision.receipts());
        return new Step(Answer.of(decision.results().get(0)), next);
    }

    /** The values that {@link Town#storedValues()} must find. */
    Map<Cell, Long> storedValues() {
        Map<Cell, Long> stored = new HashMap<>(values);
        stored.keySet()
                .removeIf(cell ->
                        cell.tally().counter().equals(BOOKMARKS) || cell.tally().equals(LIKES.actorSide()));
        return stored;
    }

    @Override
    public Entry entry(Tally<?> tally, Object id) {
        return town.has(id) ? Entry.of(id, values.getOrDefault(new Cell(tally, id), 0L)) : Entry.missing(id);
    }

    @Override
    public boolean isPresent(Pair pair) {
        return pairs.contains(pair);
    }

    @Override
    public Optional<Receipt> receipt(String onceKey) {
        return Optional.ofNullable(receipts.get(onceKey));
    }
}
