package dev.counters.examples.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.counters.devservers.DevDatabase;
import dev.counters.examples.support.Api;
import dev.counters.examples.support.Concurrently;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

@SpringBootTest(webEnvironment = RANDOM_PORT)
class ShopTest {

    private final Api api;
    private final DevDatabase database;

    ShopTest(@LocalServerPort int port, @Autowired DevDatabase database) {
        this.api = new Api(port);
        this.database = database;
    }

    @Test
    void anOrderTakesEveryLineAndMovesTheVersions() {
        long shirt = newProduct(10);
        long mug = newProduct(10);

        Api.Reply reply = order(line(mug, 1), line(shirt, 2), line(mug, 3));

        assertThat(reply.status()).isEqualTo(201);
        assertStored(shirt, 8, 2);
        assertStored(mug, 6, 4);
        assertThat(database.queryLong("select version from product where id = ?", shirt))
                .isEqualTo(1);
        assertThat(api.get("/products").body().toString())
                .contains("{\"id\":" + shirt + ",\"name\":\"test\",\"stock\":8}");
    }

    @Test
    void aSoldOutLineIsNamedAndNoLineIsTaken() {
        long shirt = newProduct(10);
        long poster = newProduct(1);

        Api.Reply reply = order(line(shirt, 2), line(poster, 2));

        assertThat(reply.status()).isEqualTo(409);
        assertThat(reply.at("/reason")).isEqualTo("SOLD_OUT");
        assertThat(reply.at("/line")).isEqualTo("2");
        assertThat(reply.at("/productId")).isEqualTo(Long.toString(poster));
        assertThat(reply.at("/left")).isEqualTo("1");
        assertStored(shirt, 10, 0);
        assertStored(poster, 1, 0);
    }

    @Test
    void anOrderThatLosesTheVersionCheckIsAConflictAndMayBeSentAgain() throws Exception {
        long shirt = newProduct(10);
        CompletableFuture<Api.Reply> reply;
        try (Connection rival = database.connect();
                Statement statement = rival.createStatement()) {
            rival.setAutoCommit(false);
            statement.execute("update product set name = 'renamed', version = version + 1 where id = " + shirt);
            reply = CompletableFuture.supplyAsync(() -> order(line(shirt, 1)));
            await().atMost(Duration.ofMinutes(1)).until(() -> database.queryLong("""
                    select count(*) from pg_stat_activity
                    where datname = current_database() and wait_event_type = 'Lock'""") > 0);
            rival.commit();
        }

        assertThat(reply.get().status()).isEqualTo(409);
        assertThat(reply.get().at("/reason")).isEqualTo("CONFLICT");
        assertStored(shirt, 10, 0);
        assertThat(order(line(shirt, 1)).status()).isEqualTo(201);
        assertStored(shirt, 9, 1);
    }

    @Test
    void buyersWhoListProductsInEitherOrderAndRetryConflictsBuyExactlyTheStock() throws Exception {
        long shirt = newProduct(4);
        long mug = newProduct(100);

        List<Api.Reply> replies = Concurrently.call(40, buyer -> {
            Api.Reply reply;
            do {
                reply = buyer % 2 == 0 ? order(line(shirt, 1), line(mug, 1)) : order(line(mug, 1), line(shirt, 1));
            } while (reply.status() == 409 && reply.at("/reason").equals("CONFLICT"));
            return reply;
        });

        assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(4);
        assertThat(replies).filteredOn(reply -> reply.status() == 409).hasSize(36);
        assertStored(shirt, 0, 4);
        assertStored(mug, 96, 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                         | 400 | lines must not be empty
            {"lines":[]}                               | 400 | lines must not be empty
            {"lines":[null]}                           | 400 | lines[0] must not be null
            {"lines":[{"quantity":1}]}                 | 400 | lines[0].productId must not be null
            {"lines":[{"productId":1,"quantity":0}]}   | 400 | lines[0].quantity must be greater than 0
            {"lines":[{"productId":1,"quantity":0.5}]} | 400 | /lines/0/quantity is malformed, of the wrong type
            {"lines":[{"productId":0,"quantity":1}]}   | 404 | does not exist
            """)
    void aBadOrderIsAnsweredWithItsReason(String body, int status, String reason) {
        long purchases = database.queryLong("select count(*) from purchase");

        Api.Reply reply = api.post("/orders", body);

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.at("/detail")).contains(reason);
        assertThat(database.queryLong("select count(*) from purchase")).isEqualTo(purchases);
    }

    private Api.Reply order(String... lines) {
        return api.post("/orders", "{\"lines\":[" + String.join(",", lines) + "]}");
    }

    private static String line(long product, int quantity) {
        return "{\"productId\":" + product + ",\"quantity\":" + quantity + "}";
    }

    private long newProduct(long stock) {
        return database.queryLong("insert into product (name, stock) values ('test', ?) returning id", stock);
    }

    private void assertStored(long product, long stock, long sold) {
        assertThat(database.queryLong("select stock from product where id = ?", product))
                .isEqualTo(stock);
        assertThat(database.queryLong(
                        "select coalesce(sum(quantity), 0) from purchase_line where product_id = ?", product))
                .isEqualTo(sold);
    }
}
