package dev.counters.jdbc.engine;

import static dev.counters.jdbc.engine.Shop.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.jdbc.JdbcCounterPort;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On PostgreSQL, a like is added to a pending delta that no other transaction holds. */
class ReusedDeltasTest {

    private static final Duration OFTEN = Duration.ofMillis(20);

    private final Shop shop = new Shop(DevServer.POSTGRESQL);
    private JdbcCounterPort port;
    private Counters counters;
    private RelationCounter<Long, Long> likes;
    private Connection keepsFoldsOut;

    @BeforeEach
    void startWithOnePendingLike() throws SQLException {
        port = shop.port(shop.mapping(true).createTables());
        counters = shop.counters(port);
        likes = counters.relation(LIKES);
        keepsFoldsOut = shop.transaction();
        keepsFoldsOut.createStatement().execute("select * from post where id = 1 for no key update");
        likes.add(1L, 1L);
    }

    @AfterEach
    void stop() throws Exception {
        shop.close();
    }

    @Test
    void onlyOverlappingTransactionsNeedRowsOfTheirOwn() throws SQLException {
        Connection first = shop.transaction();
        Connection second = shop.transaction();

        assertThat(likesIn(first).add(2L, 1L).value()).isEqualTo(2);
        assertThat(likesIn(second).add(3L, 1L).value()).isEqualTo(2);
        first.commit();
        second.commit();
        assertThat(likes.add(4L, 1L).value()).isEqualTo(4);

        assertThat(shop.rows("counter_delta")).isEqualTo(2);
        keepsFoldsOut.rollback();
        awaitFinalColumn(4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOpenTransactionHoldsBackNothingThatWasCommittedToItsRow(boolean commits) throws SQLException {
        Connection open = shop.transaction();
        likesIn(open).add(2L, 1L);

        keepsFoldsOut.rollback();

        await().pollInterval(OFTEN).until(() -> shop.column(1) == 1);
        assertThat(likes.count(1L)).isEqualTo(1);
        assertThat(likesIn(open).count(1L)).isEqualTo(2);
        likes.remove(1L, 1L);
        await().pollInterval(OFTEN).until(() -> shop.column(1) == 0);
        assertThat(likes.audit().wrong()).isZero();
        if (commits) {
            open.commit();
        } else {
            open.rollback();
        }
        awaitFinalColumn(commits ? 1 : 0);
    }

    @Test
    void aRowThatGrewWhileTheCallWaitedKeepsBothLikes() throws SQLException {
        Connection holdsActor = shop.transaction();
        holdsActor.createStatement().execute("select * from person where id = 2 for update");
        Connection waiting = shop.transaction();
        CompletableFuture<?> late =
                CompletableFuture.runAsync(() -> likesIn(waiting).add(2L, 1L));
        await().pollInterval(OFTEN).until(() -> waitsFor(holdsActor));

        likes.add(3L, 1L);
        holdsActor.rollback();
        late.join();
        waiting.commit();

        assertThat(shop.database.queryLong("select max(delta) from counter_delta"))
                .isEqualTo(3);
        keepsFoldsOut.rollback();
        awaitFinalColumn(3);
    }

    @Test
    void aTransactionAddsToNoRowTwice() throws SQLException {
        Connection connection = shop.transaction();

        likesIn(connection).add(2L, 1L);
        assertThat(likesIn(connection).add(3L, 1L).value()).isEqualTo(3);
        connection.commit();

        assertThat(shop.rows("counter_delta")).isEqualTo(2);
    }

    @Test
    void atRepeatableReadALikeGetsARowOfItsOwn() throws SQLException {
        Connection connection = shop.transaction();
        connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);

        assertThat(likesIn(connection).add(2L, 1L).value()).isEqualTo(2);
        connection.commit();

        assertThat(shop.rows("counter_delta")).isEqualTo(2);
    }

    /** Not any wait will do, because folds wait too. */
    private static boolean waitsFor(Connection holder) throws SQLException {
        return holder.createStatement()
                .executeQuery("select 1 from pg_locks where pg_backend_pid() = any (pg_blocking_pids(pid))")
                .next();
    }

    private RelationCounter<Long, Long> likesIn(Connection connection) {
        return counters.within(port.join(connection)).relation(LIKES);
    }

    private void awaitFinalColumn(long value) {
        await().pollInterval(OFTEN).until(() -> shop.rows("counter_delta") == 0);
        assertThat(shop.column(1)).isEqualTo(value);
    }
}
