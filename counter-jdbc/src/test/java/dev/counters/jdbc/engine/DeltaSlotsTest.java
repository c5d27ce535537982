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
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On MariaDB, a connection's likes of one post add up in one delta row. The callers here run at REPEATABLE READ. */
class DeltaSlotsTest {

    private static final Duration OFTEN = Duration.ofMillis(5);

    private final Shop shop = new Shop(DevServer.MARIADB);
    private JdbcCounterPort port;
    private Counters counters;
    private Connection keepsFoldsOut;

    @BeforeEach
    void start() throws SQLException {
        // With no foreign key, the post is held by nothing but the library's own lock.
        shop.database.execute(
                "drop table post_like",
                "create table post_like (person_id bigint, post_id bigint, primary key (person_id, post_id))");
        port = shop.port(shop.mapping(true).createTables());
        counters = shop.counters(port);
        keepsFoldsOut = shop.transaction();
        keepsFoldsOut.createStatement().execute("select * from post where id = 1 lock in share mode");
    }

    @AfterEach
    void stop() throws Exception {
        shop.close();
    }

    @Test
    void oneConnectionsLikesShareARowAndARollbackTakesBackOnlyItsOwn() throws SQLException {
        Connection connection = shop.transaction();
        for (long person = 1; person <= 4; person++) {
            assertThat(likesIn(connection).add(person, 1L).value()).isEqualTo(person);
            connection.commit();
        }
        likesIn(connection).add(5L, 1L);
        connection.rollback();

        assertThat(shop.rows("counter_delta"))
                .as("one slot, or two if its block of ids ran out")
                .isBetween(1L, 2L);
        keepsFoldsOut.rollback();
        awaitColumn(4);
    }

    @Test
    void anOldSnapshotStillCountsItsSlotAfterThatWasFolded() throws SQLException {
        Connection connection = shop.transaction();
        // With this on, as from MariaDB 11.6, a lock on a row that is newer than the snapshot ends in a conflict.
        connection.createStatement().execute("set innodb_snapshot_isolation = off");
        RelationCounter<Long, Long> likes = likesIn(connection);
        likes.add(1L, 1L);
        connection.commit();
        assertThat(likes.count(1L)).isEqualTo(1);
        keepsFoldsOut.rollback();
        awaitColumn(1);

        assertThat(likes.add(2L, 1L).value()).isEqualTo(2);
        assertThat(likes.count(1L)).isEqualTo(2);
    }

    @Test
    void aFoldLosesNothingOfASlotThatGrowsMeanwhile() throws SQLException {
        Connection connection = shop.transaction();
        likesIn(connection).add(1L, 1L);
        connection.commit();
        likesIn(connection).add(2L, 1L);

        keepsFoldsOut.rollback();
        await().pollInterval(OFTEN).until(() -> shop.lockWaits() > 0);
        connection.commit();

        awaitColumn(2);
    }

    @Test
    void aTransactionThatHoldsItsSlotKeepsNoNeighbourOut() throws SQLException {
        Connection below = shop.transaction();
        Connection holder = shop.transaction();
        Connection above = shop.transaction();
        likesIn(holder).add(1L, 1L);
        holder.commit();
        likesIn(holder).add(2L, 1L);

        assertThat(likesIn(below).add(3L, 1L).value()).isEqualTo(2);
        assertThat(likesIn(above).add(4L, 1L).value()).isEqualTo(2);

        for (Connection connection : List.of(below, holder, above, keepsFoldsOut)) {
            connection.commit();
        }
        awaitColumn(4);
    }

    private RelationCounter<Long, Long> likesIn(Connection connection) {
        return counters.within(port.join(connection)).relation(LIKES);
    }

    private void awaitColumn(long value) {
        await().pollInterval(OFTEN).until(() -> shop.rows("counter_delta") == 0);
        assertThat(shop.column(1)).isEqualTo(value);
    }
}
