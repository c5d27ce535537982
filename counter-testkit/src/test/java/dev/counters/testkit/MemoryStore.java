package dev.counters.testkit;

import dev.counters.domain.Counter;
import dev.counters.domain.Side;
import dev.counters.domain.Tally;
import dev.counters.memory.InMemoryCounterPort;
import dev.counters.port.CounterPort;
import java.util.List;
import java.util.stream.Stream;

/** The in-memory port, which is its own store. */
class MemoryStore implements Store {
    private final InMemoryCounterPort memory = new InMemoryCounterPort(Domain.COUNTERS.toArray(Counter[]::new));

    MemoryStore() {
        Stream.of(Kind.MEMBER, Kind.POST, Kind.TOPIC, Kind.PRODUCT, Kind.SHELF)
                .forEach(kind -> create(kind, List.of()));
    }

    @Override
    public CounterPort openPort() {
        return new ForwardingPort(memory);
    }

    @Override
    public final <K> void create(Kind<K> kind, List<K> ids) {
        kind.tallies().forEach(tally -> memory.exists(tally, ids));
    }

    @Override
    public <K> void overwrite(Tally<K> tally, K id, long value) {
        memory.setValue(tally, id, value);
    }

    @Override
    public <K> long stored(Tally<K> tally, K id) {
        return memory.storedValue(tally, id);
    }

    @Override
    public <K, O> List<O> paired(Side<K, O> side, K id) {
        return memory.storedPairs(side.relation()).stream()
                .filter(pair -> pair.id(side.role()).equals(id))
                .map(pair -> side.otherType().cast(pair.id(side.role().other())))
                .toList();
    }
}
