package dev.counters.jdbc.engine;

import static dev.counters.jdbc.engine.Shop.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.RefusedException;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.mapping.RelationBuilder;
import dev.counters.port.Batch;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.Result;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A batch in a flood of new pairs reads less, and gives what one that reads everything gives. */
class FloodTest {

    private static final long SEED = 20_270_104;
    private static final int BATCH = 3;
    private static final int FLOOD = Flood.BATCHES * BATCH;
    private static final long FIRST_FAN = 100;

    @OnEveryServer
    void pairsAreNotReadFromTheStartOfAFloodUntilARepeat(DevServer server) throws Exception {
        try (Shop shop = shopWithFans(server)) {
            List<String> sent = new ArrayList<>();
            CounterPort port = port(shop).borrow(recording(shop.closedAtEnd(shop.database.connect()), sent));
            startFlood(port, shop);
            assertThat(sent).anyMatch(FloodTest::readsPairs);

            sent.clear();
            write(port, like(1, 1), like(2, 1));
            assertThat(sent).noneMatch(FloodTest::readsPairs);

            assertThat(write(port, like(1, 1), like(3, 1)))
                    .map(result -> ((Result.Accepted) result).outcomes().get(0).changed())
                    .containsExactly(false, true);

            sent.clear();
            write(port, like(4, 1), like(5, 1));
            assertThat(sent).anyMatch(FloodTest::readsPairs);
            assertThat(shop.column(1)).isEqualTo(5);
        }
    }

    /** Post 4 is hidden after its first likes, and id 6 exists in no table. A joined batch never presumes. */
    @OnEveryServer
    void repeatsAndRefusalsInAFloodHaveTheOutcomesOfABatchThatReads(DevServer server) throws Exception {
        try (Shop flooded = shopWithFans(server);
                Shop plain = new Shop(server)) {
            JdbcCounterPort presuming = port(flooded);
            Connection transaction = plain.transaction();
            CounterPort reading = port(plain).join(transaction);
            Change[] first = {like(1, 4), like(2, 4), like(3, 4)};
            write(presuming, first);
            write(reading, first);
            transaction.commit();
            Stream.of(flooded, plain).forEach(shop -> shop.database.execute("update post set hidden = 1 where id = 4"));
            Random random = new Random(SEED);

            for (int step = 0; step < 25; step++) {
                startFlood(presuming, flooded);
                Change[] batch = Stream.generate(() -> like(
                                1 + random.nextInt(6), List.of(1, 2, 3, 4, 6).get(random.nextInt(5))))
                        .limit(2)
                        .toArray(Change[]::new);
                assertThat(write(presuming, batch))
                        .as("step %d of seed %d", step, SEED)
                        .isEqualTo(write(reading, batch));
                transaction.commit();
            }

            for (String digest : List.of(
                    "select sum(power(2, person_id * 6 + post_id)) from post_like where post_id < 5",
                    "select sum(coalesce(like_cnt, 0) * power(100, id)) from post where id < 5")) {
                assertThat(flooded.database.queryLong(digest)).isEqualTo(plain.database.queryLong(digest));
            }
        }
    }

    @Test
    void aFloodThatWaitsForAnActorDoesNotHoldItsTarget() throws Exception {
        try (Shop shop = shopWithFans(DevServer.MARIADB)) {
            JdbcCounterPort port = port(shop);
            startFlood(port, shop);
            Connection holder = shop.transaction();
            holder.createStatement().executeQuery("select 1 from person where id = 1 for update");

            CompletableFuture<List<Result>> batch =
                    CompletableFuture.supplyAsync(() -> write(port, like(1, 1), like(2, 1)));
            await().until(() -> shop.lockWaits() > 0);
            holder.createStatement().executeQuery("select 1 from post where id = 1 for update nowait");
            holder.rollback();

            assertThat(batch.get()).hasOnlyElementsOfType(Result.Accepted.class);
            assertThat(shop.column(1)).isEqualTo(2);
        }
    }

    @Test
    void aMissingActorIsRefusedOnAConnectionThatChecksNoForeignKeys() throws Exception {
        try (Shop shop = shopWithFans(DevServer.MARIADB)) {
            Connection lenient = shop.closedAtEnd(shop.database.connect());
            lenient.createStatement().execute("set foreign_key_checks = 0");
            CounterPort port = port(shop).borrow(lenient);
            startFlood(port, shop);

            assertThat(write(port, like(6, 1), like(1, 1)).get(0)).isInstanceOf(Result.Refused.class);
            assertThatThrownBy(() -> shop.counters(port).relation(LIKES).add(6L, 1L))
                    .isInstanceOf(RefusedException.class);
            assertThat(shop.column(1)).isEqualTo(1);
        }
    }

    /** A key of two columns is not checked while one of them is NULL. */
    @ParameterizedTest
    @ValueSource(strings = {"", ", add foreign key (club, person_id) references person (banned, id)"})
    void aMissingActorIsRefusedWhereNoForeignKeyWould(String otherKey) throws Exception {
        try (Shop shop = shopWithFans(DevServer.MARIADB)) {
            shop.database.execute(
                    "alter table person add unique (banned, id)",
                    "alter table post_like drop foreign key post_like_ibfk_1, add club int" + otherKey);
            JdbcCounterPort port =
                    shop.port(JdbcCounterPort.builder(shop.pool).relation(LIKES, r -> map(r).ignore("club")));
            startFlood(port, shop);

            assertThat(write(port, like(6, 1), like(1, 1)).get(0)).isInstanceOf(Result.Refused.class);
            assertThatThrownBy(() -> shop.counters(port).relation(LIKES).add(6L, 1L))
                    .isInstanceOf(RefusedException.class);
            assertThat(shop.column(1)).isEqualTo(1);
        }
    }

    private static Shop shopWithFans(DevServer server) {
        Shop shop = new Shop(server);
        shop.database.execute(fans().mapToObj(fan -> "(" + fan + ")")
                .collect(Collectors.joining(", ", "insert into person (id) values ", "")));
        return shop;
    }

    private static JdbcCounterPort port(Shop shop) {
        return shop.port(JdbcCounterPort.builder(shop.pool).relation(LIKES, FloodTest::map));
    }

    private static RelationBuilder map(RelationBuilder likes) {
        return likes.table("post_like")
                .actor("person_id", "person")
                .target("post_id", "post")
                .targetWhere("hidden = 0")
                .targetCount("like_cnt");
    }

    /** All the fans like post 5 anew. */
    private static void startFlood(CounterPort port, Shop shop) {
        shop.database.execute("delete from post_like where post_id = 5");
        write(port, fans().mapToObj(fan -> like(fan, 5)).toArray(Change[]::new));
    }

    private static LongStream fans() {
        return LongStream.range(FIRST_FAN, FIRST_FAN + FLOOD);
    }

    private static Change like(long person, long post) {
        return Change.add(LIKES, person, post);
    }

    private static List<Result> write(CounterPort port, Change... changes) {
        return port.write(Batch.of(
                Stream.of(changes).map(ChangeSet::of).map(port::prepare).toList(),
                Deadline.after(Duration.ofSeconds(30))));
    }

    private static boolean readsPairs(String sql) {
        return sql.contains("as on_");
    }

    private static Connection recording(Connection connection, List<String> sent) {
        return (Connection) Proxy.newProxyInstance(
                Connection.class.getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("prepareStatement")) {
                        sent.add((String) arguments[0]);
                    }
                    try {
                        return method.invoke(connection, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
