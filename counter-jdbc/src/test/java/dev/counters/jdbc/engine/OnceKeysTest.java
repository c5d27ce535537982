package dev.counters.jdbc.engine;

import static dev.counters.jdbc.engine.Shop.STOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.counters.CounterOperations;
import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.MappingException;
import dev.counters.domain.Outcome;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.port.CallContext;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class OnceKeysTest {

    private static final ChangeSet TAKE_ONE = ChangeSet.of(Change.subtract(STOCK, 1L, 1));

    @OnEveryServer
    void instancesThatStartTogetherCreateTheTablesOnce(DevServer server) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try (Shop shop = new Shop(server)) {
            CyclicBarrier together = new CyclicBarrier(3);
            Callable<JdbcCounterPort> start = () -> {
                together.await();
                return shop.mapping(false).createTables().build();
            };

            for (Future<JdbcCounterPort> port : threads.invokeAll(Collections.nCopies(3, start))) {
                shop.counters(shop.closedAtEnd(port.get())).apply(TAKE_ONE.once("주문-17"));
            }

            assertThat(shop.quantity(1)).isEqualTo(9);
            assertThat(shop.rows("counter_once")).isEqualTo(1);
        } finally {
            threads.shutdownNow();
        }
    }

    @OnEveryServer
    void expiredKeysArePurgedAndTheOthersKept(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            Counters lasting = shop.counters(shop.port(shop.mapping(false).createTables()));
            lasting.apply(TAKE_ONE.once("kept"));
            shop.database.execute("insert into counter_once values "
                    + IntStream.range(0, 2_500)
                            .mapToObj(key -> "('', 'old-" + key + "', 'x', '1:0:1', 1)")
                            .collect(Collectors.joining(",")));
            Counters brief = shop.counters(shop.port(shop.mapping(false).onceRetention(Duration.ofMillis(100))));
            brief.apply(TAKE_ONE.once("brief"));

            await().pollInterval(Duration.ofMillis(20)).until(() -> shop.rows("counter_once") == 1);

            assertThat(brief.apply(TAKE_ONE.once("kept")).get(0).replayed()).isTrue();
            assertThat(brief.apply(TAKE_ONE.once("brief")).get(0).replayed()).isFalse();
            assertThat(shop.quantity(1)).isEqualTo(7);
        }
    }

    @OnEveryServer
    void aMissingTableNamesItsDdlFileAndHarmsNoOtherWrite(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            JdbcCounterPort port = shop.port(shop.mapping(false));
            Counters counters = shop.counters(port);
            Connection open = shop.transaction();
            CounterOperations joined = counters.within(port.join(open));

            assertThatThrownBy(() -> joined.apply(TAKE_ONE.once("a")))
                    .isInstanceOf(MappingException.class)
                    .hasMessageContainingAll("counter_once", "dev/counters/jdbc/ddl/");
            joined.apply(TAKE_ONE);
            open.commit();
            List<CompletableFuture<List<Outcome>>> batch = Stream.of(TAKE_ONE, TAKE_ONE.once("b"), TAKE_ONE)
                    .map(counters::submit)
                    .toList();

            assertThatThrownBy(batch.get(1)::join).hasCauseInstanceOf(MappingException.class);
            batch.get(0).join();
            batch.get(2).join();
            assertThat(shop.quantity(1)).isEqualTo(7);
        }
    }

    @OnEveryServer
    void eachTenantHasItsOwnKeys(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            Tenants tenants = new Tenants();
            Counters counters = shop.counters(
                    shop.port(shop.mapping(false).callContext(tenants).createTables()));

            List<Boolean> replayed = Stream.of("acme", "ACME", "acme")
                    .map(tenant -> tenants.call(tenant, () -> counters.apply(TAKE_ONE.once("order-1"))))
                    .map(outcomes -> outcomes.get(0).replayed())
                    .toList();

            assertThat(replayed).containsExactly(false, false, true);
            assertThat(shop.quantity(1)).isEqualTo(8);
        }
    }

    @Test
    void aDataSourceThatMayRouteNeedsACallContextForKeysAndDeferredCounts() throws Exception {
        try (Shop shop = new Shop(DevServer.H2)) {
            DataSource wrapped = (DataSource) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {DataSource.class},
                    (proxy, method, arguments) -> method.invoke(shop.pool, arguments));
            JdbcCounterPort.Builder builder =
                    Shop.map(JdbcCounterPort.builder(wrapped), false).createTables();
            Counters unsure = shop.counters(shop.port(builder));

            assertThatThrownBy(() -> unsure.apply(TAKE_ONE.once("a")))
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("CallContext.none()");
            assertThatThrownBy(Shop.map(JdbcCounterPort.builder(wrapped), true)::build)
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("CallContext.none()");
            shop.counters(shop.port(builder.callContext(CallContext.none()))).apply(TAKE_ONE.once("a"));

            assertThat(shop.quantity(1)).isEqualTo(9);
        }
    }

    /** Users' databases hold rows of this form, so this test must pass unchanged in every release. */
    @Test
    void aStoredKeyStaysReadable() throws Exception {
        try (Shop shop = new Shop(DevServer.H2)) {
            Counters counters = shop.counters(shop.port(shop.mapping(false).createTables()));
            shop.database.execute("insert into counter_once values ('', 'order-1',"
                    + " 'c577f17e5a487a0cd648c2ca98fee8d2851dd8259cb7abf7f5557ac5855c1292', '1:0:41', 9000000000000)");

            assertThat(counters.apply(TAKE_ONE.once("order-1"))).containsExactly(new Outcome(true, false, 41, true));
            assertThat(shop.quantity(1)).isEqualTo(10);
        }
    }
}
