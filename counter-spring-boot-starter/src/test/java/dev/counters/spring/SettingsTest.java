package dev.counters.spring;

import static dev.counters.spring.fixture.Blog.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.jayway.jsonpath.JsonPath;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevRedis;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.MappingException;
import dev.counters.domain.Outcome;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.memory.InMemoryCounterPort;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.Callers;
import dev.counters.spring.fixture.Mappings;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.sql.Connection;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.aop.target.SingletonTargetSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.jta.JtaTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** The properties, and the beans with which an application replaces the starter's. */
class SettingsTest {

    private static final Amount<Long> SCORE = Amount.named("score", Long.class);
    private static DevDatabase database;
    private static DataSource pool;

    private final ApplicationContextRunner unmapped = new ApplicationContextRunner()
            .withConfiguration(
                    AutoConfigurations.of(CountersAutoConfiguration.class, CountersMetricsAutoConfiguration.class))
            .withBean(DataSource.class, () -> pool, bean -> bean.setDestroyMethodName(""));
    private final ApplicationContextRunner mapped = unmapped.withUserConfiguration(Mappings.OnJdbc.class);
    private final TransactionTemplate transactions = new TransactionTemplate(new JdbcTransactionManager(pool));

    @BeforeAll
    static void createDatabase() {
        database = Blog.newDatabase(DevServer.POSTGRESQL);
        pool = database.pool(4);
    }

    @AfterEach
    void reset() {
        Blog.reset(database);
    }

    @AfterAll
    static void dropDatabase() {
        database.close();
    }

    @Test
    void withNoMappingTheStarterDoesNothing() {
        unmapped.run(context -> assertThat(context).hasNotFailed().doesNotHaveBean(Counters.class));
    }

    @Test
    void mappingsOfTwoTypesAreRefusedByName() {
        mapped.withUserConfiguration(Mappings.OnMyBatis.class)
                .run(context -> assertThat(context)
                        .getFailure()
                        .rootCause()
                        .isInstanceOf(MappingException.class)
                        .hasMessageContainingAll(
                                "MyBatisCounterMapping [myBatisMapping]", "JdbcCounterMapping [jdbcMapping]"));
    }

    @Test
    void jtaIsRefused() {
        mapped.withBean(JtaTransactionManager.class, () -> new JtaTransactionManager() {
                    private static final long serialVersionUID = 1L;

                    @Override
                    public void afterPropertiesSet() {}
                })
                .run(context ->
                        assertThat(context).getFailure().rootCause().hasMessageContaining("JtaTransactionManager"));
    }

    @Test
    void mappingsOfOneTypeAddUpAndCreateTablesMakesOnceKeysWork() {
        database.execute(
                "create table player (id bigint primary key, score int not null)", "insert into player values (1, 0)");

        mapped.withBean(
                        "scores",
                        JdbcCounterMapping.class,
                        () -> b -> b.amount(SCORE, a -> a.table("player").value("score")))
                .withPropertyValues("counters.create-tables=true", "counters.strategy=Optimistic-Lock")
                .run(context -> {
                    ChangeSet set = ChangeSet.of(Change.add(SCORE, 1L, 5), Change.add(LIKES, 1L, 1L))
                            .once("game-1");
                    context.getBean(Counters.class).apply(set);
                    context.getBean(Counters.class).apply(set);
                });

        assertThat(database.queryLong("select score from player")).isEqualTo(5);
        assertThat(Blog.storedLikes(database, 1)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "timeout=0s, timeout",
        "max-attempts=0, maxAttempts",
        "queue-capacity=-1, queueCapacity",
        "max-batches=0, maxBatches",
        "once-retention=0d, onceRetention",
        "strategy=fastest, fastest",
        "redis.enabled=true, RedissonClient"
    })
    void aBadSettingStopsTheApplicationAndIsNamed(String setting, String named) {
        mapped.withPropertyValues("counters." + setting)
                .run(context -> assertThat(context).getFailure().rootCause().hasMessageContaining(named));
    }

    @Test
    void withGroupCommitOffEveryCallHasItsOwnCommit() {
        mapped.withPropertyValues("counters.group-commit=false")
                .run(context -> Callers.together(
                        32,
                        member ->
                                context.getBean(Counters.class).relation(LIKES).add(member, 1L)));

        assertThat(database.queryLong("select count(distinct xmin::text) from post_like"))
                .isEqualTo(32);
    }

    @Test
    void byDefaultCallsShareCommitsAndTheMetersSaySo() {
        mapped.withBean(SimpleMeterRegistry.class).run(context -> {
            Counters counters = context.getBean(Counters.class);
            CompletableFuture<?>[] calls;
            try (Connection blocker = database.connect()) {
                blocker.setAutoCommit(false);
                blocker.createStatement().execute("select * from post for update");
                calls = LongStream.rangeClosed(1, 100)
                        .mapToObj(member -> counters.submit(Change.add(LIKES, member, 1L)))
                        .toArray(CompletableFuture[]::new);
                context.getBean(MeterBinder.class).bindTo(context.getBean(MeterRegistry.class));
                assertThat(context.getBean(MeterRegistry.class)
                                .get("counters.queue.depth")
                                .gauge()
                                .value())
                        .isEqualTo(100);
            }
            CompletableFuture.allOf(calls).join();

            DistributionSummary batches = context.getBean(MeterRegistry.class)
                    .get("counters.batch.size")
                    .summary();
            assertThat(batches.totalAmount()).isEqualTo(100);
            assertThat(batches.count())
                    .isLessThan(100)
                    .isEqualTo(database.queryLong("select count(distinct xmin::text) from post_like"));
        });
    }

    @Test
    void theApplicationsOwnPortIsJoinedOnItsOwnDatabase() {
        try (DevDatabase second = Blog.newDatabase(DevServer.POSTGRESQL)) {
            DataSource secondPool = second.pool(2);
            mapped.withBean(
                            CounterPort.class,
                            () -> JdbcCounterPort.builder(secondPool)
                                    .relation(LIKES, Mappings::likeTable)
                                    .build())
                    .run(context -> new TransactionTemplate(new JdbcTransactionManager(secondPool))
                            .executeWithoutResult(status -> {
                                context.getBean(Counters.class).relation(LIKES).add(1L, 1L);
                                assertThat(Blog.storedLikes(second, 1)).isZero();
                            }));

            assertThat(Blog.storedLikes(second, 1)).isEqualTo(1);
        }
    }

    @Test
    void aListenerOfAReadOnlyTransactionDoesNotWriteToItsReplica() {
        try (DevDatabase replica = Blog.newDatabase(DevServer.POSTGRESQL)) {
            var proxy = new LazyConnectionDataSourceProxy(pool);
            proxy.setReadOnlyDataSource(replica.pool(1));
            var readOnly = new TransactionTemplate();
            readOnly.setReadOnly(true);

            mapped.withBean("proxy", DataSource.class, () -> proxy, bean -> bean.setPrimary(true))
                    .withBean(JdbcTransactionManager.class, proxy)
                    .withBean(CallContext.class, CallContext::none)
                    .run(context -> {
                        readOnly.setTransactionManager(context.getBean(JdbcTransactionManager.class));
                        readOnly.executeWithoutResult(status -> {
                            new JdbcTemplate(proxy).execute("select 1");
                            Callers.afterCommit(() -> context.getBean(Counters.class)
                                    .relation(LIKES)
                                    .add(1L, 1L));
                        });
                    });

            assertThat(Blog.storedLikes(replica, 1)).isZero();
            assertThat(Blog.storedLikes(database, 1)).isEqualTo(1);
        }
    }

    @Test
    void theLagOfDeferredCountsShowsWhileTheFoldIsHeldUp() {
        JdbcCounterMapping deferred = b -> b.relation(LIKES, r -> Mappings.likeTable(r.deferred()));

        unmapped.withBean(JdbcCounterMapping.class, () -> deferred)
                .withBean(SimpleMeterRegistry.class)
                .withPropertyValues("counters.create-tables=true")
                .run(context -> {
                    MeterRegistry meters = context.getBean(MeterRegistry.class);
                    context.getBean(MeterBinder.class).bindTo(meters);
                    TimeGauge lag = meters.get("counters.deferred.lag").timeGauge();

                    transactions.executeWithoutResult(status -> {
                        new JdbcTemplate(pool).update("update post set title = 'held'");
                        Callers.together(
                                1,
                                member -> context.getBean(Counters.class)
                                        .relation(LIKES)
                                        .add(member, 1L));
                        await().until(() -> lag.value(TimeUnit.MILLISECONDS) > 500);
                    });

                    await().until(() -> lag.value() == 0);
                    assertThat(Blog.storedLikes(database, 1)).isEqualTo(1);
                });
    }

    @Test
    void anInMemoryPortReplacesTheMapping() {
        mapped.withBean(InMemoryCounterPort.class, InMemoryCounterPort::new).run(context -> {
            RelationCounter<Long, Long> likes = context.getBean(Counters.class).relation(LIKES);
            transactions.executeWithoutResult(status -> likes.add(1L, 1L));
            assertThat(likes.count(1L)).isEqualTo(1);
        });

        assertThat(Blog.storedLikes(database, 1)).isZero();
    }

    @Test
    void aPortThatCannotJoinDoesNotWriteBesideATransaction() {
        CounterPort unknown =
                ProxyFactory.getProxy(CounterPort.class, new SingletonTargetSource(new InMemoryCounterPort()));

        unmapped.withBean(CounterPort.class, () -> unknown).run(context -> {
            RelationCounter<Long, Long> likes = context.getBean(Counters.class).relation(LIKES);
            assertThatThrownBy(() -> transactions.executeWithoutResult(status -> likes.add(1L, 1L)))
                    .hasMessageContaining("declare a CallerScope bean");
            assertThat(likes.add(1L, 1L).changed()).isTrue();
        });
    }

    @Test
    void theApplicationsOwnCountersWin() {
        Counters own = Counters.on(new InMemoryCounterPort());

        mapped.withBean(Counters.class, () -> own)
                .run(context -> assertThat(context).getBean(Counters.class).isSameAs(own));
    }

    @Test
    void aCallHoldsARedisLockUnderThePrefixUnlessItHasJoined() {
        Config config = new Config();
        config.useSingleServer().setAddress(DevRedis.sharedUrl()).setConnectionMinimumIdleSize(1);
        RedissonClient redisson = Redisson.create(config);

        mapped.withBean(RedissonClient.class, () -> redisson)
                .withPropertyValues(
                        "counters.redis.enabled=true", "counters.redis.key-prefix=blog:", "counters.timeout=60s")
                .run(context -> {
                    RelationCounter<Long, Long> likes =
                            context.getBean(Counters.class).relation(LIKES);
                    CompletableFuture<Outcome> waiting = transactions.execute(status -> {
                        likes.add(1L, 1L);
                        assertThat(redisson.getKeys().getKeysStream()).isEmpty();
                        var other = CompletableFuture.supplyAsync(() -> likes.add(2L, 1L));
                        await().pollInterval(Duration.ofMillis(5))
                                .until(() ->
                                        redisson.getKeys().getKeysStream().anyMatch(key -> key.startsWith("blog:")));
                        return other;
                    });
                    waiting.join();
                });

        assertThat(Blog.storedLikes(database, 1)).isEqualTo(2);
    }

    @Test
    void theMetadataForIdesDescribesEveryPropertyWithItsRealDefault() throws IOException {
        URL classes =
                CountersProperties.class.getProtectionDomain().getCodeSource().getLocation();
        try (var own = new URLClassLoader(new URL[] {classes}, null);
                InputStream metadata = own.getResourceAsStream("META-INF/spring-configuration-metadata.json")) {
            List<Map<String, Object>> properties = JsonPath.read(metadata, "properties[?(@.name =~ /counters.*/)]");

            Map<String, Object> defaults = new HashMap<>();
            properties.forEach(property -> defaults.put((String) property.get("name"), property.get("defaultValue")));
            defaults.remove("counters.strategy");

            assertThat(properties).allSatisfy(property -> assertThat(property).containsKey("description"));
            assertThat(defaults).hasSize(9).doesNotContainValue(null);
            assertThat(new Binder(new MapConfigurationPropertySource(defaults))
                            .bind("counters", CountersProperties.class)
                            .get())
                    .usingRecursiveComparison()
                    .isEqualTo(new CountersProperties());
        }
    }
}
