package dev.counters.redis;

import static dev.counters.testkit.Domain.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.counters.Counters;
import dev.counters.devservers.DevRedis;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Outcome;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.jdbc.fixture.ContractMapping;
import dev.counters.port.CounterPort;
import dev.counters.testkit.Kind;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

/** Redis fails under a real database, which plain SQL then checks. */
@Timeout(120)
class RedisFaultsTest {

    private static final long LEASE_MILLIS = 1_500;
    private static final long POST = 1;
    private static final long MEMBERS = 20_000;

    private final DevRedis redis = DevRedis.startPrivate();
    private final RedissonClient redisson = Clients.single(redis.url(), LEASE_MILLIS);
    private final ContractDatabase tables = ContractDatabase.emptied(DevServer.POSTGRESQL);
    private final JdbcCounterPort jdbc =
            ContractMapping.onto(JdbcCounterPort.builder(tables.pool()), false).build();

    @BeforeEach
    void seed() {
        tables.create(Kind.POST, List.of(POST));
        tables.create(Kind.MEMBER, List.of(1L, 2L));
    }

    @AfterEach
    void stop() {
        jdbc.close();
        redisson.shutdown();
        redis.close();
    }

    private Counters.Builder around(CounterPort port) {
        return Counters.builder(RedisLockCounterPort.around(port, redisson));
    }

    private void assertLikedBy(Collection<Long> members) {
        assertThat(Set.copyOf(tables.paired(LIKES.targetSide(), POST))).isEqualTo(Set.copyOf(members));
        assertThat(tables.stored(LIKES.targetSide(), POST)).isEqualTo(members.size());
    }

    @Test
    void theManualsSampleLikesAPost() {
        CounterPort port = jdbc;
        long member = 1;
        long post = POST;

        CounterPort locked = RedisLockCounterPort.around(port, redisson, "shop:lock:");
        try (Counters counters = Counters.on(locked)) {
            counters.relation(LIKES).add(member, post);
        }

        assertLikedBy(List.of(member));
    }

    @Test
    void withRedisDownAWriteIsUnavailableAndReadsGoOn() {
        redis.kill();
        try (Counters counters = around(jdbc).timeout(Duration.ofMillis(500)).build()) {
            assertThatThrownBy(() -> counters.relation(LIKES).add(1L, POST))
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContaining("Redis");
        }
        try (Counters counters = around(jdbc).build()) {
            assertThat(counters.relation(LIKES).count(POST)).isZero();
        }
        assertLikedBy(List.of());
    }

    @Test
    void aWriteDuringWhichRedisDiesIsAcknowledged() {
        try (Counters counters = around(WatchedPort.before(jdbc, redis::kill)).build()) {
            assertThat(counters.relation(LIKES).add(1L, POST).value()).isEqualTo(1);
        }
        assertLikedBy(List.of(1L));
    }

    @Test
    void twoWritersThatBothThinkTheyHoldTheLockStillCountExactly() {
        try (Counters second = around(jdbc).build();
                Counters first = around(WatchedPort.before(jdbc, () -> {
                            assertThat(redisson.getKeys().delete(theOnlyLock().getName()))
                                    .isEqualTo(1);
                            second.relation(LIKES).add(1L, POST);
                            second.relation(LIKES).add(2L, POST);
                        }))
                        .build()) {
            assertThat(first.relation(LIKES).add(1L, POST)).isEqualTo(new Outcome(false, true, 2, false));
        }
        assertLikedBy(List.of(1L, 2L));
    }

    @Test
    void theWatchdogRenewsTheLeaseOfALongWrite() {
        CounterPort slow = WatchedPort.before(jdbc, () -> {
            RLock lock = theOnlyLock();
            AtomicLong previous = new AtomicLong(Long.MAX_VALUE);
            await().until(() -> {
                long left = lock.remainTimeToLive();
                return left > previous.getAndSet(left);
            });
        });
        try (Counters counters = around(slow).build()) {
            counters.relation(LIKES).add(1L, POST);
        }
        Clients.awaitNoKeys(redisson, RedisLockCounterPort.DEFAULT_KEY_PREFIX);
    }

    @Test
    @Tag("long")
    void whenRedisIsKilledAndRestartedUnderLoadExactlyTheAcknowledgedLikesAreStored() {
        tables.create(Kind.MEMBER, LongStream.rangeClosed(3, MEMBERS).boxed().toList());
        Set<Long> acknowledged = ConcurrentHashMap.newKeySet();
        AtomicLong members = new AtomicLong();
        AtomicInteger unavailable = new AtomicInteger();
        AtomicBoolean stop = new AtomicBoolean();
        ExecutorService threads = Executors.newCachedThreadPool();
        try (Counters one = around(jdbc).timeout(Duration.ofSeconds(2)).build();
                Counters other = around(jdbc).timeout(Duration.ofSeconds(2)).build()) {
            List<CompletableFuture<Void>> callers = Stream.of(one, other, one, other, one, other)
                    .map(counters -> CompletableFuture.runAsync(
                            () -> {
                                while (!stop.get()) {
                                    long member = members.getAndIncrement() % MEMBERS + 1;
                                    try {
                                        counters.relation(LIKES).add(member, POST);
                                        acknowledged.add(member);
                                    } catch (UnavailableException e) {
                                        unavailable.incrementAndGet();
                                    }
                                }
                            },
                            threads))
                    .toList();
            for (int round = 0; round < 3; round++) {
                awaitMore(acknowledged::size, 100);
                redis.kill();
                awaitMore(unavailable::get, 1);
                redis.restart();
            }
            awaitMore(acknowledged::size, 100);
            stop.set(true);
            callers.forEach(CompletableFuture::join);
        } finally {
            stop.set(true);
            threads.shutdown();
        }

        assertLikedBy(acknowledged);
        Clients.awaitNoKeys(redisson, RedisLockCounterPort.DEFAULT_KEY_PREFIX);
    }

    private static void awaitMore(Supplier<Integer> count, int more) {
        int goal = count.get() + more;
        await().atMost(Duration.ofSeconds(30)).until(() -> count.get() >= goal);
    }

    private RLock theOnlyLock() {
        List<String> keys = Clients.keysWith(redisson, RedisLockCounterPort.DEFAULT_KEY_PREFIX);
        assertThat(keys).hasSize(1);
        return redisson.getLock(keys.get(0));
    }
}
