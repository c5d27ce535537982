package dev.counters.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.AmountCounter;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Side;
import dev.counters.domain.Tally;
import dev.counters.port.CounterPort;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Two instances of an application on one store, and fresh ids for each test. */
final class Rig {
    /** Far longer than any call needs, so that a busy machine fails no test. */
    static final Duration PATIENCE = Duration.ofSeconds(60);

    final Store store;
    final long earlierDeadlocks;
    final CounterPort port;
    final Counters counters;
    final Counters other;
    final RelationCounter<Long, Long> likes;
    final RelationCounter<Long, Long> follows;
    final AmountCounter<Long> stock;
    final AmountCounter<Long> points;

    private final CounterPortContract contract;
    private final CounterPort otherPort;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private int lastId;

    Rig(CounterPortContract contract) {
        this.contract = contract;
        store = contract.openStore();
        earlierDeadlocks = store.deadlocks();
        port = store.openPort();
        otherPort = store.openPort();
        counters = Counters.builder(port).timeout(PATIENCE).build();
        other = Counters.builder(otherPort).timeout(PATIENCE).build();
        likes = counters.relation(Domain.LIKES);
        follows = counters.relation(Domain.FOLLOWS);
        stock = counters.amount(Domain.STOCK);
        points = counters.amount(Domain.POINTS);
    }

    /** The two instances take turns. */
    Counters instance(int call) {
        return call % 2 == 0 ? counters : other;
    }

    CallerTransaction begin() {
        return ((JoinedPortContract) contract).begin(port);
    }

    int size(int full, int reduced) {
        return contract.fullSize() ? full : reduced;
    }

    /** An id that nothing has yet. It does not fit in an int. */
    long unusedId() {
        return 5_000_000_000L + ++lastId;
    }

    String unusedKey() {
        return "key-" + unusedId();
    }

    List<Long> create(Kind<Long> kind, int count) {
        List<Long> ids = Stream.generate(this::unusedId).limit(count).toList();
        store.create(kind, ids);
        return ids;
    }

    long member() {
        return create(Kind.MEMBER, 1).get(0);
    }

    long post() {
        return create(Kind.POST, 1).get(0);
    }

    long product(long quantity) {
        long id = create(Kind.PRODUCT, 1).get(0);
        store.overwrite(Domain.STOCK, id, quantity);
        return id;
    }

    int shelf(long quantity) {
        int id = ++lastId;
        store.create(Kind.SHELF, List.of(id));
        store.overwrite(Domain.SHELF, id, quantity);
        return id;
    }

    String topic(String prefix) {
        String id = prefix + unusedId();
        store.create(Kind.TOPIC, List.of(id));
        return id;
    }

    /** Has new members like a post, and returns them. */
    List<Long> likedBy(int count, long post) {
        List<Long> members = create(Kind.MEMBER, count);
        counters.apply(ChangeSet.of(members.stream()
                .map(member -> Change.add(Domain.LIKES, member, post))
                .toList()));
        return members;
    }

    /** Makes the calls from several threads that start together. Returns their answers in order, if none failed. */
    <T> List<T> race(int threadCount, int calls, IntFunction<T> call) {
        CyclicBarrier start = new CyclicBarrier(threadCount);
        AtomicInteger next = new AtomicInteger(threadCount);
        Map<Integer, T> answers = new ConcurrentHashMap<>();
        List<Callable<Integer>> racers = new ArrayList<>();
        for (int thread = 0; thread < threadCount; thread++) {
            int first = thread;
            racers.add(() -> {
                start.await();
                for (int index = first; index < calls; index = next.getAndIncrement()) {
                    answers.put(index, call.apply(index));
                }
                return first;
            });
        }
        try {
            for (Future<Integer> racer : threads.invokeAll(racers)) {
                racer.get();
            }
        } catch (ExecutionException e) {
            throw new AssertionError("A racing call failed: " + e.getCause(), e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("The race did not end", e);
        }
        return List.copyOf(new TreeMap<>(answers).values());
    }

    <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    /** Checks in the store itself that an id has this many pairs, and a stored count to match. */
    <K> void assertCount(Side<K, ?> side, K id, int expected) {
        assertThat(store.paired(side, id).size()).as("pairs of %s %s", side, id).isEqualTo(expected);
        assertStored(side, id, expected);
    }

    <K> void assertNoDrift(Side<K, ?> side, List<K> ids) {
        ids.forEach(id -> assertStored(side, id, store.paired(side, id).size()));
    }

    <K> void assertStored(Tally<K> tally, K id, long expected) {
        assertThat(store.stored(tally, id)).as("stored %s of %s", tally, id).isEqualTo(expected);
    }

    void close() {
        threads.shutdownNow();
        counters.close();
        other.close();
        port.close();
        otherPort.close();
    }
}
