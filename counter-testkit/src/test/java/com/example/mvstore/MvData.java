package com.example.mvstore;

import dev.counters.domain.Drift;
import dev.counters.domain.Outcome;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.Role;
import dev.counters.domain.Side;
import dev.counters.domain.StoreException;
import dev.counters.domain.Tally;
import dev.counters.port.Decision;
import dev.counters.port.Entry;
import dev.counters.port.Pair;
import dev.counters.port.Receipt;
import dev.counters.port.StoreState;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;

/** The counters in an MVStore, as the rules read them and as a decision changes them. The caller holds the lock. */
final class MvData implements StoreState {
    private final MVStore store;
    private final Set<Tally<?>> keptElsewhere;

    /** Any id exists on the sides that are kept elsewhere. On the others, an id exists if it has a value. */
    MvData(MVStore store, Set<Tally<?>> keptElsewhere) {
        this.store = store;
        this.keptElsewhere = keptElsewhere;
    }

    @Override
    public Entry entry(Tally<?> tally, Object id) {
        Long value = values(tally).get(id.toString());
        if (value == null) {
            return keptElsewhere.contains(tally) ? Entry.of(id, 0) : Entry.missing(id);
        }
        return Entry.of(id, value);
    }

    @Override
    public boolean isPresent(Pair pair) {
        return pairs(pair.relation().actorSide()).containsKey(Keys.pair(pair.actor(), pair.target()));
    }

    @Override
    public Optional<Receipt> receipt(String onceKey) {
        return Optional.ofNullable(receipts().get(onceKey)).map(MvData::decode);
    }

    /** Writes and commits all of a decision, or none of it. */
    void commit(Decision decision) {
        atomically(() -> {
            for (Role role : Role.values()) {
                decision.added()
                        .keySet()
                        .forEach(pair -> pairs(pair.relation().side(role)).put(key(pair, role), true));
                decision.removed()
                        .forEach(pair -> pairs(pair.relation().side(role)).remove(key(pair, role)));
            }
            decision.deltas()
                    .forEach((cell, delta) ->
                            values(cell.tally()).merge(cell.id().toString(), delta, Long::sum));
            decision.receipts().forEach((key, receipt) -> receipts().put(key, encode(receipt)));
        });
    }

    void correct(List<Drift> drift) {
        atomically(
                () -> drift.forEach(wrong -> values(wrong.side()).put(wrong.id().toString(), wrong.actual())));
    }

    /** The ids that have a value, in the store's order, from just after the given text. */
    <K> Stream<K> ids(Tally<K> tally, String after) {
        return keysAfter(values(tally), after).map(key -> Keys.parse(tally.idType(), key));
    }

    /** The ids that are paired with one, in the store's order, from just after the given text. */
    <O> Stream<O> others(Side<?, O> side, Object id, String after) {
        String prefix = Keys.prefix(id);
        return keysAfter(pairs(side), after == null ? id.toString() : prefix + after)
                .takeWhile(key -> key.startsWith(prefix))
                .map(key -> Keys.parse(side.otherType(), key.substring(prefix.length())));
    }

    private void atomically(Runnable writes) {
        try {
            writes.run();
        } catch (RuntimeException e) {
            store.rollback();
            throw new StoreException("The store rejected a write", e);
        }
        try {
            store.commit();
            store.sync();
        } catch (RuntimeException e) {
            throw new OutcomeUnknownException("The store failed while committing", e);
        }
    }

    private MVMap<String, Long> values(Tally<?> tally) {
        return store.openMap(Keys.valuesOf(tally));
    }

    private MVMap<String, Boolean> pairs(Side<?, ?> side) {
        return store.openMap(Keys.pairsOf(side));
    }

    private MVMap<String, String> receipts() {
        return store.openMap("receipts");
    }

    private static Stream<String> keysAfter(MVMap<String, ?> map, String after) {
        return Stream.iterate(after == null ? map.firstKey() : map.higherKey(after), Objects::nonNull, map::higherKey);
    }

    private static String key(Pair pair, Role role) {
        return Keys.pair(pair.id(role), pair.id(role.other()));
    }

    private static String encode(Receipt receipt) {
        return receipt.outcomes().stream()
                .map(outcome -> outcome.changed() + "," + outcome.active() + "," + outcome.value())
                .collect(Collectors.joining(" ", receipt.fingerprint() + " ", ""));
    }

    private static Receipt decode(String text) {
        String[] words = text.split(" ");
        List<Outcome> outcomes = Stream.of(words)
                .skip(1)
                .map(word -> word.split(","))
                .map(fields -> new Outcome(
                        Boolean.parseBoolean(fields[0]),
                        Boolean.parseBoolean(fields[1]),
                        Long.parseLong(fields[2]),
                        false))
                .toList();
        return new Receipt(words[0], outcomes);
    }
}
