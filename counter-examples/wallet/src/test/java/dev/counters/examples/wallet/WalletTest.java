package dev.counters.examples.wallet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.counters.devservers.DevDatabase;
import dev.counters.examples.support.Api;
import dev.counters.examples.support.Concurrently;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

@SpringBootTest(webEnvironment = RANDOM_PORT)
class WalletTest {

    private final Api api;
    private final DevDatabase database;
    private final long wallet;

    WalletTest(@LocalServerPort int port, @Autowired DevDatabase database) {
        this.api = new Api(port);
        this.database = database;
        this.wallet = newWallet();
    }

    @Test
    void aChargeSentManyTimesAtOnceIsBookedOnce() throws Exception {
        List<Api.Reply> replies = Concurrently.call(32, call -> book("charges", "top-up", 1000));

        assertThat(replies).extracting(reply -> reply.at("/balance")).containsOnly("1000");
        assertThat(replies).extracting(reply -> reply.at("/replayed")).containsOnlyOnce("false");
        assertStored(1000, 1);
    }

    @Test
    void aLateRepeatGetsTheFirstAnswerAndLeavesTheHistoryAlone() {
        book("charges", "top-up", 1000);
        book("payments", "coffee", 300);

        assertThat(book("charges", "top-up", 1000).body()).hasToString("{\"balance\":1000,\"replayed\":true}");
        assertStored(700, 2);
        Api.Reply statement = api.get("/wallets/" + wallet);
        assertThat(statement.at("/balance")).isEqualTo("700");
        assertThat(statement.body().findValuesAsString("points")).containsExactly("-300", "1000");
    }

    @Test
    void concurrentPaymentsNeverOverdraw() throws Exception {
        book("charges", "top-up", 1000);

        List<Api.Reply> replies = Concurrently.call(40, call -> book("payments", "payment-" + call, 300));

        assertThat(replies).filteredOn(reply -> reply.status() == 200).hasSize(3);
        assertThat(replies).filteredOn(reply -> reply.status() == 409).hasSize(37);
        assertStored(100, 4);
    }

    @Test
    void aKeyCannotBeUsedAgainForOtherPoints() {
        book("charges", "top-up", 1000);

        Api.Reply reply = book("charges", "top-up", 2000);

        assertThat(reply.status()).isEqualTo(422);
        assertThat(reply.at("/reason")).isEqualTo("KEY_REUSED");
        assertStored(1000, 1);
    }

    @Test
    void twoWalletsMayUseTheSameKey() {
        api.withHeader("Idempotency-Key", "top-up").post("/wallets/" + newWallet() + "/charges", "{\"points\":5}");

        assertThat(book("charges", "top-up", 5).at("/replayed")).isEqualTo("false");
        assertStored(5, 1);
    }

    @Test
    void aChargeWhoseHistoryFailsIsUndoneAndMayBeSentAgain() {
        database.execute("alter table wallet_history add constraint broken check (wallet_id <> " + wallet + ")");
        assertThat(book("charges", "top-up", 1000).status()).isEqualTo(500);
        assertStored(0, 0);

        database.execute("alter table wallet_history drop constraint broken");
        assertThat(book("charges", "top-up", 1000).at("/replayed")).isEqualTo("false");
        assertStored(1000, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"points":0}                    | 400 | points must be greater than 0
            {"points":-5}                   | 400 | points must be greater than 0
            {}                              | 400 | points must not be null
            {"points":1.5}                  | 400 | /points is malformed, of the wrong type
            {"points":"many"}               | 400 | /points is malformed, of the wrong type
            {"points":99999999999999999999} | 400 | /points is malformed, of the wrong type or too large
            {"points":                      | 400 | not one well-formed JSON object
            ''                              | 400 | missing
            {"points":1000001}              | 409 | out of bounds
            {"points":9223372036854775807}  | 409 | out of bounds
            """)
    void aBadBodyIsAnsweredWithItsReason(String body, int status, String reason) {
        Api.Reply reply = api.withHeader("Idempotency-Key", "key").post("/wallets/" + wallet + "/charges", body);

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.at("/detail")).contains(reason);
        assertStored(0, 0);
    }

    @Test
    void aMissingBlankOrOverLongKeyIsABadRequest() {
        List<Api.Reply> replies = List.of(
                api.post("/wallets/" + wallet + "/charges", "{\"points\":1}"),
                book("charges", " ", 1),
                book("charges", "k".repeat(101), 1));

        assertThat(replies).allSatisfy(reply -> {
            assertThat(reply.status()).isEqualTo(400);
            assertThat(reply.at("/detail")).containsIgnoringCase("idempotency");
        });
        assertStored(0, 0);
    }

    @Test
    void anUnknownWalletIsNotFound() {
        assertThat(api.get("/wallets/0").status()).isEqualTo(404);
        assertThat(api.withHeader("Idempotency-Key", "key")
                        .post("/wallets/0/charges", "{\"points\":1}")
                        .status())
                .isEqualTo(404);
    }

    private Api.Reply book(String kind, String key, long points) {
        return api.withHeader("Idempotency-Key", key)
                .post("/wallets/" + wallet + "/" + kind, "{\"points\":" + points + "}");
    }

    private long newWallet() {
        return database.queryLong("insert into wallet (owner) values ('test') returning id");
    }

    private void assertStored(long balance, long historyLines) {
        assertThat(database.queryLong("select points from wallet where id = ?", wallet))
                .isEqualTo(balance);
        assertThat(database.queryLong("select count(*) from wallet_history where wallet_id = ?", wallet))
                .isEqualTo(historyLines);
        assertThat(database.queryLong(
                        "select coalesce(sum(points), 0) from wallet_history where wallet_id = ?", wallet))
                .isEqualTo(balance);
    }
}
