package com.example.mvstore;

import dev.counters.domain.Side;
import dev.counters.domain.Tally;
import dev.counters.port.CounterPort;
import dev.counters.testkit.Domain;
import dev.counters.testkit.Kind;
import dev.counters.testkit.Store;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.h2.mvstore.MVStore;

/** How the contract seeds and reads an MVStore. */
public class MvTestStore implements Store {
    private final MVStore store = new MVStore.Builder().autoCommitDisabled().open();
    private final Lock lock = new ReentrantLock();

    @Override
    public CounterPort openPort() {
        return new MvStorePort(store, lock, Domain.COUNTERS, Set.of(Domain.STARS.actorSide()));
    }

    @Override
    public <K> void create(Kind<K> kind, List<K> ids) {
        kind.tallies().forEach(tally -> ids.forEach(id -> overwrite(tally, id, 0)));
    }

    @Override
    public <K> void overwrite(Tally<K> tally, K id, long value) {
        store.openMap(Keys.valuesOf(tally)).put(id.toString(), value);
    }

    @Override
    public <K> long stored(Tally<K> tally, K id) {
        return store.<String, Long>openMap(Keys.valuesOf(tally)).get(id.toString());
    }

    @Override
    public <K, O> List<O> paired(Side<K, O> side, K id) {
        String prefix = Keys.prefix(id);
        return store.<String, Boolean>openMap(Keys.pairsOf(side)).keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> Keys.parse(side.otherType(), key.substring(prefix.length())))
                .toList();
    }
}
