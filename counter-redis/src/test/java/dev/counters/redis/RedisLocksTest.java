package dev.counters.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.Counters;
import dev.counters.devservers.DevRedis;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.StoreException;
import dev.counters.domain.UnavailableException;
import dev.counters.memory.InMemoryCounterPort;
import dev.counters.port.CounterPort;
import dev.counters.port.Result;
import dev.counters.port.RowId;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

/** What the locks themselves do, on one server and on a cluster of three. */
class RedisLocksTest {

    private static final Amount<String> STOCK = Amount.named("stock", String.class);

    @Nested
    class OnOneServer extends Locks {
        OnOneServer() {
            super(Clients.single(DevRedis.sharedUrl()));
        }
    }

    @Nested
    class OnACluster extends Locks {
        OnACluster() {
            super(Clients.cluster());
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    @Timeout(60)
    abstract static class Locks {

        private final String prefix = "locks-" + UUID.randomUUID() + ":";
        private final RedissonClient redisson;
        private InMemoryCounterPort store;

        Locks(RedissonClient redisson) {
            this.redisson = redisson;
        }

        @BeforeEach
        void emptyTheStore() {
            store = new InMemoryCounterPort();
        }

        @AfterEach
        void noKeyIsLeft() {
            Clients.awaitNoKeys(redisson, prefix);
        }

        @AfterAll
        void disconnect() {
            redisson.shutdown();
        }

        private Counters.Builder around(CounterPort port) {
            return Counters.builder(RedisLockCounterPort.around(port, redisson, prefix));
        }

        private RLock lockOf(String id) {
            return redisson.getLock(prefix + "stock:" + id);
        }

        private static ChangeSet restock(Stream<String> ids) {
            return ChangeSet.of(ids.map(id -> Change.add(STOCK, id, 1)).toList());
        }

        @Test
        void eachRowIsLockedUntilAfterTheCommit() {
            List<String> ids =
                    IntStream.range(0, 200).mapToObj(Integer::toString).toList();
            AtomicLong lockedAfterCommit = new AtomicLong();
            CounterPort watched = WatchedPort.of(store, batch -> {
                List<Result> results = store.write(batch);
                lockedAfterCommit.set(
                        ids.stream().filter(id -> lockOf(id).isLocked()).count());
                return results;
            });
            try (Counters counters = around(watched).build()) {
                counters.apply(restock(ids.stream()));
            }

            assertThat(lockedAfterCommit).hasValue(200);
        }

        @Test
        void instancesThatListRowsInAnyOrderNeitherDeadlockNorWriteOneRowAtOnce() {
            Set<RowId> inside = ConcurrentHashMap.newKeySet();
            AtomicInteger overlaps = new AtomicInteger();
            CounterPort watched = WatchedPort.of(store, batch -> {
                List<RowId> rows = batch.claim().get(0).exclusive();
                overlaps.addAndGet(
                        (int) rows.stream().filter(row -> !inside.add(row)).count());
                lockOf("a round trip, to give the others time").isLocked();
                rows.forEach(inside::remove);
                return store.write(batch);
            });
            ExecutorService threads = Executors.newCachedThreadPool();
            // With group commit off a call waits for a lock until its deadline, so a deadlock would fail it.
            try (Counters counters = around(watched).groupCommit(false).build()) {
                Stream.of("abc", "cba", "bca", "acb")
                        .map(order -> CompletableFuture.runAsync(
                                () -> IntStream.range(0, 15)
                                        .forEach(i -> counters.apply(restock(Stream.of(order.split(""))))),
                                threads))
                        .toList()
                        .forEach(CompletableFuture::join);
            } finally {
                threads.shutdown();
            }

            assertThat(overlaps).hasValue(0);
            assertThat(store.storedValue(STOCK, "a")).isEqualTo(60);
        }

        @Test
        void aLockThatSomeoneElseHoldsDelaysOnlyItsOwnRow() {
            lockOf("held").lock();
            try (Counters counters = around(store).build()) {
                CompletableFuture<Outcome> blocked = counters.submit(Change.add(STOCK, "held", 1));

                counters.amount(STOCK).add("free", 1);

                assertThat(blocked).isNotDone();
                lockOf("held").unlock();
                assertThat(blocked.join().value()).isEqualTo(1);
            }
        }

        @Test
        void aCallThatCannotGetALockEndsAtItsDeadlineAndFreesItsOthers() {
            lockOf("b").lock();
            try (Counters counters =
                    around(store).timeout(Duration.ofMillis(400)).build()) {
                assertThatThrownBy(() -> counters.apply(restock(Stream.of("a", "b", "c"))))
                        .isInstanceOf(UnavailableException.class);
            } finally {
                lockOf("b").unlock();
            }

            assertThat(store.storedValue(STOCK, "a")).isZero();
        }

        @Test
        void aWriteThatFailsFreesItsLock() {
            StoreException error = new StoreException("a trigger said no", null);
            CounterPort failing = WatchedPort.of(store, batch -> {
                throw error;
            });
            try (Counters counters = around(failing).build()) {
                assertThatThrownBy(() -> counters.amount(STOCK).add("a", 1)).isSameAs(error);
            }
        }

        @Test
        void aWriteWhoseLeaseIsLostIsAcknowledgedAndLeavesTheNextHoldersLockAlone() {
            CounterPort robbed = WatchedPort.before(store, () -> {
                assertThat(lockOf("a").forceUnlock()).isTrue();
                lockOf("a").lock();
            });
            try (Counters counters = around(robbed).build()) {
                assertThat(counters.amount(STOCK).add("a", 1).value()).isEqualTo(1);
            }

            assertThat(lockOf("a").isHeldByCurrentThread()).isTrue();
            lockOf("a").unlock();
        }

        @Test
        void anIdMayHoldBracesOrAnyOtherText() {
            try (Counters counters = around(store).build()) {
                assertThat(counters.apply(restock(Stream.of("{", "}", "{}", "}{", "{a}", "%7B", "재고 *", ""))))
                        .hasSize(8);
            }
        }

        @Test
        void aPrefixWithABraceIsRefused() {
            assertThatThrownBy(() -> RedisLockCounterPort.around(store, redisson, "{app}:"))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("brace");
        }
    }
}
