package dev.counters.jdbc.engine;

import static dev.counters.jdbc.engine.Shop.LIKES;
import static dev.counters.jdbc.engine.Shop.STOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.CounterOperations;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.devservers.FaultProxy;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.RefusedException;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.PortSettings;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jdbc.mapping.TablePortBuilder;
import dev.counters.jdbc.spi.ConnectionRunner;
import dev.counters.jdbc.spi.RunnerSource;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.jdbc.spi.ThreadBinding;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each way of saving round trips saves them, and gives what the plain pipeline gives. */
class RoundTripsTest {

    private static final long SEED = 20_270_104;

    /** Sends one statement at a time, and commits apart, as an adapter that cannot do otherwise would. */
    private static final class PlainPort extends SqlCounterPort {

        private static final class Builder extends TablePortBuilder<Builder> {
            Builder() {
                super(Strategy.PESSIMISTIC_LOCK);
            }

            PlainPort build(DataSource pool) {
                return new PlainPort(mapping(), settings(), () -> plain(ConnectionRunner.owning(pool.getConnection())));
            }
        }

        PlainPort(Mapping mapping, PortSettings settings, RunnerSource source) {
            super(mapping, settings, source, () -> ThreadBinding.NONE);
        }

        private static SqlRunner plain(SqlRunner runner) {
            return (SqlRunner) Proxy.newProxyInstance(
                    SqlRunner.class.getClassLoader(),
                    new Class<?>[] {SqlRunner.class},
                    (proxy, method, arguments) -> method.isDefault() ? false : method.invoke(runner, arguments));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "POSTGRESQL, ATOMIC_UPDATE",
        "MARIADB, ATOMIC_UPDATE",
        "MARIADB, PESSIMISTIC_LOCK",
    })
    void randomChangesHaveTheOutcomesAndLeaveTheRowsOfThePlainPipeline(DevServer server, Strategy strategy)
            throws Exception {
        try (Shop fast = new Shop(server);
                Shop plain = new Shop(server)) {
            JdbcCounterPort port = fast.port(fast.mapping(false).strategy(strategy));
            Counters shortcuts = fast.counters(port);
            Connection caller = fast.transaction();
            Counters pipeline = plain.counters(
                    plain.closedAtEnd(Shop.map(new PlainPort.Builder(), false).build(plain.pool)));
            Random random = new Random(SEED);

            for (int step = 0; step < 400; step++) {
                if (step % 10 == 0) {
                    String disturbance = disturbance(random);
                    fast.database.execute(disturbance);
                    plain.database.execute(disturbance);
                }
                Change change = change(random);
                assertThat(answer(random.nextBoolean() ? shortcuts : shortcuts.within(port.join(caller)), change))
                        .as("step %d of seed %d: %s", step, SEED, change)
                        .isEqualTo(answer(pipeline, change));
                caller.commit();
            }

            for (String digest : List.of(
                    "select sum(power(2, person_id * 6 + post_id)) from post_like",
                    "select sum(coalesce(like_cnt, 0) * power(100, id)) from post",
                    "select sum(coalesce(quantity, 0) * power(100, id)) from product",
                    "select sum(revision * power(100, id)) from product")) {
                assertThat(fast.database.queryLong(digest)).as(digest).isEqualTo(plain.database.queryLong(digest));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void aLoneLikeTakesOneRoundTripAndAWholeSetTwo(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            FaultProxy proxy = shop.closedAtEnd(shop.database.proxy());
            JdbcCounterPort port = shop.port(shop.mapping(false));
            Connection connection = shop.closedAtEnd(DriverManager.getConnection(proxy.url()));
            Counters counters = shop.counters(port.borrow(connection));

            long start = proxy.roundTrips();
            counters.relation(LIKES).add(1L, 1L);
            long between = proxy.roundTrips();
            counters.apply(
                    ChangeSet.of(Change.add(LIKES, 2L, 1L), Change.add(LIKES, 3L, 2L), Change.subtract(STOCK, 1L, 1)));

            assertThat(between - start).isEqualTo(1);
            assertThat(proxy.roundTrips() - between).isEqualTo(2);
            assertThat(shop.column(1)).isEqualTo(2);
        }
    }

    /** A person's row comes before a post's in the lock order, whichever of the two is the actor. */
    @ParameterizedTest
    @CsvSource({
        "POSTGRESQL, true, ATOMIC_UPDATE",
        "POSTGRESQL, false, ATOMIC_UPDATE",
        "MARIADB, true, ATOMIC_UPDATE",
        "MARIADB, false, ATOMIC_UPDATE",
        "MARIADB, true, PESSIMISTIC_LOCK",
        "MARIADB, false, PESSIMISTIC_LOCK"
    })
    void aLoneJoinedCallThatWaitsForItsFirstRowDoesNotHoldItsSecond(
            DevServer server, boolean personActs, Strategy strategy) throws Exception {
        try (Shop shop = new Shop(server)) {
            shop.database.execute("alter table person add column like_cnt int");
            JdbcCounterPort.Builder mapping = personActs
                    ? shop.mapping(false)
                    : JdbcCounterPort.builder(shop.pool)
                            .relation(
                                    LIKES,
                                    r -> r.table("post_like")
                                            .actor("post_id", "post")
                                            .target("person_id", "person")
                                            .targetCount("like_cnt"));
            JdbcCounterPort port = shop.port(mapping.strategy(strategy));
            Connection holder = shop.transaction();
            holder.createStatement().executeQuery("select 1 from person where id = 1 for update");
            Connection caller = shop.transaction();
            RelationCounter<Long, Long> likes =
                    shop.counters(port).within(port.join(caller)).relation(LIKES);

            CompletableFuture<Outcome> like = CompletableFuture.supplyAsync(() -> likes.add(1L, 1L));
            await().until(() -> shop.lockWaits() > 0);
            holder.createStatement().executeQuery("select 1 from post where id = 1 for update nowait");
            holder.rollback();

            assertThat(like.get()).isEqualTo(new Outcome(true, true, 1, false));
            caller.commit();
            assertThat(shop.rows("post_like")).isEqualTo(1);
        }
    }

    /** What an application does behind the library's back. */
    private static String disturbance(Random random) {
        List<String> updates = List.of(
                "update post set hidden = 1 - hidden",
                "update person set banned = 1 - banned",
                "update post set like_cnt = 0",
                "update product set quantity = 20",
                "update product set quantity = null");
        return updates.get(random.nextInt(updates.size())) + " where id = " + (1 + random.nextInt(5));
    }

    /** Id 6 exists in no table. */
    private static Change change(Random random) {
        long actor = 1 + random.nextInt(6);
        long id = 1 + random.nextInt(6);
        long quantity = random.nextInt(20) == 0 ? Long.MAX_VALUE : 1 + random.nextInt(5);
        return switch (random.nextInt(4)) {
            case 0 -> Change.add(LIKES, actor, id);
            case 1 -> Change.remove(LIKES, actor, id);
            case 2 -> Change.add(STOCK, id, quantity);
            default -> Change.subtract(STOCK, id, quantity);
        };
    }

    private static Object answer(CounterOperations counters, Change change) {
        try {
            return counters.apply(ChangeSet.of(change));
        } catch (RefusedException e) {
            return e.getMessage();
        }
    }
}
