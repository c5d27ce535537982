package dev.counters.jdbc.engine;

import static dev.counters.jdbc.engine.Shop.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.CounterOperations;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.StoreException;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.JdbcCounterPort;
import java.sql.Connection;
import java.sql.ResultSet;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a call does to the connections that it takes, borrows or joins. */
class ConnectionsTest {

    @Test
    @Timeout(20)
    void aCallOnAnExhaustedPoolEndsAtItsDeadlineAndLeavesNoInterrupt() throws Exception {
        try (Shop shop = new Shop(DevServer.H2)) {
            HikariDataSource pool = shop.database.pool(1);
            Counters counters =
                    shop.closedAtEnd(Counters.builder(shop.port(Shop.map(JdbcCounterPort.builder(pool), false)))
                            .timeout(Duration.ofMillis(300))
                            .build());

            try (Connection only = pool.getConnection()) {
                // The first waits by itself. By the later ones the server has been silent, so another thread waits.
                for (int call = 0; call < 3; call++) {
                    assertThatThrownBy(() -> counters.relation(LIKES).add(1L, 1L))
                            .isInstanceOf(UnavailableException.class);
                    assertThat(Thread.currentThread().isInterrupted()).isFalse();
                }
                assertThat(only.isClosed()).isFalse();
            }

            await().ignoreExceptions()
                    .until(() -> counters.relation(LIKES).add(2L, 1L).active());
            assertThat(shop.rows("post_like")).isEqualTo(1);
        }
    }

    @OnEveryServer
    void aJoinedCallNeedsATransaction(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            JdbcCounterPort port = shop.port(shop.mapping(false));
            CounterOperations joined = shop.counters(port).within(port.join(shop.closedAtEnd(shop.database.connect())));

            assertThatThrownBy(() -> joined.relation(LIKES).add(1L, 1L))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("auto-commit");
            assertThat(shop.rows("post_like")).isZero();
        }
    }

    @OnEveryServer
    void aJoinedCallThatAStatementFailsUndoesOnlyItself(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            shop.database.execute("alter table post_like add constraint no_five check (person_id <> 5)");
            JdbcCounterPort port = shop.port(shop.mapping(false));
            Connection open = shop.transaction();
            RelationCounter<Long, Long> likes =
                    shop.counters(port).within(port.join(open)).relation(LIKES);

            likes.add(1L, 1L);
            assertThatThrownBy(() -> likes.add(5L, 1L)).isInstanceOf(StoreException.class);
            likes.add(2L, 1L);
            open.commit();

            assertThat(shop.rows("post_like")).isEqualTo(2);
            assertThat(shop.column(1)).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void triggersFireForALoneChangeAndForASetWhichRunsAtReadCommitted(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            shop.database.execute("create table fired (post_id bigint, level varchar(30))");
            if (server.isPostgreSql()) {
                shop.database.execute(
                        "create function note() returns trigger language plpgsql as $$ begin insert into fired"
                                + " values (new.id, current_setting('transaction_isolation')); return new; end $$",
                        "create trigger noted after update on post for each row execute function note()");
            } else {
                shop.database.execute("create trigger noted after update on post for each row insert into fired"
                        + " values (new.id, (select lower(trx_isolation_level) from information_schema.innodb_trx"
                        + " where trx_mysql_thread_id = connection_id()))");
            }
            Connection strict = shop.closedAtEnd(shop.database.connect());
            strict.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
            Counters counters = shop.counters(shop.port(shop.mapping(false)).borrow(strict));

            counters.apply(ChangeSet.of(Change.add(LIKES, 1L, 1L), Change.add(LIKES, 2L, 1L)));
            counters.relation(LIKES).add(1L, 2L);
            counters.relation(LIKES).add(1L, 2L);

            assertThat(shop.rows("fired where post_id = 1 and level = 'read committed'"))
                    .isEqualTo(1);
            assertThat(shop.rows("fired where post_id = 2")).isEqualTo(1);
            assertThat(strict.getTransactionIsolation()).isEqualTo(Connection.TRANSACTION_SERIALIZABLE);
        }
    }

    @Test
    @Timeout(20)
    void aLoneCallBehindALockedTableIsNotWrittenLater() throws Exception {
        try (Shop shop = new Shop(DevServer.POSTGRESQL)) {
            Counters counters = shop.closedAtEnd(Counters.builder(shop.port(shop.mapping(false)))
                    .timeout(Duration.ofMillis(500))
                    .build());
            Connection migration = shop.transaction();
            migration.createStatement().execute("create index on product (quantity)");

            assertThatThrownBy(() -> counters.amount(Shop.STOCK).subtract(1L, 1))
                    .isInstanceOf(UnavailableException.class);

            migration.commit();
            assertThat(shop.quantity(1)).isEqualTo(10);
        }
    }

    @Test
    void aJoinedCallLeavesTheCallersTimeoutsAsTheyWere() throws Exception {
        try (Shop shop = new Shop(DevServer.POSTGRESQL)) {
            JdbcCounterPort port = shop.port(shop.mapping(false));
            Connection open = shop.transaction();
            open.setNetworkTimeout(Runnable::run, 77_000);
            open.createStatement().execute("set local lock_timeout = '42s'; set local statement_timeout = '43s'");

            shop.counters(port).within(port.join(open)).relation(LIKES).add(1L, 1L);

            ResultSet setting = open.createStatement()
                    .executeQuery("select current_setting('lock_timeout') || current_setting('statement_timeout')");
            setting.next();
            assertThat(setting.getString(1)).isEqualTo("42s43s");
            assertThat(open.getNetworkTimeout()).isEqualTo(77_000);
        }
    }

    @Test
    void aJoinedCallThatWaitsForOneRowAndThenAnotherEndsWithItsTransactionUsable() throws Exception {
        try (Shop shop = new Shop(DevServer.POSTGRESQL)) {
            JdbcCounterPort port = shop.port(shop.mapping(false));
            Counters counters = shop.closedAtEnd(
                    Counters.builder(port).timeout(Duration.ofSeconds(1)).build());
            Connection briefly = shop.transaction();
            briefly.createStatement().execute("select 1 from person where id = 1 for update");
            shop.transaction().createStatement().execute("select 1 from post where id = 1 for update");
            Connection open = shop.transaction();

            CompletableFuture<Outcome> like = CompletableFuture.supplyAsync(
                    () -> counters.within(port.join(open)).relation(LIKES).add(1L, 1L));
            briefly.createStatement().execute("select pg_sleep(0.7); commit");

            assertThatThrownBy(like::join).hasCauseInstanceOf(UnavailableException.class);
            assertThat(counters.within(port.join(open))
                            .relation(LIKES)
                            .add(1L, 2L)
                            .changed())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"useServerPrepStmts=true", "sessionVariables=sql_mode='ORACLE'", "useAffectedRows=true"})
    void mariaDbOptionsChangeNothing(String option) throws Exception {
        for (DevServer server : List.of(DevServer.MARIADB, DevServer.MARIADB_CONNECTOR_J)) {
            try (Shop shop = new Shop(server)) {
                DataSource pool = shop.closedAtEnd(DevDatabase.poolAt(shop.database.url() + "&" + option, 1));
                JdbcCounterPort port = shop.port(Shop.map(JdbcCounterPort.builder(pool), false));
                Counters counters = shop.counters(port);

                counters.relation(LIKES).add(1L, 1L);
                try (Connection open = pool.getConnection()) {
                    open.setAutoCommit(false);
                    counters.within(port.join(open)).relation(LIKES).add(2L, 1L);
                    open.commit();
                }
                counters.relation(LIKES).remove(1L, 1L);

                assertThat(shop.column(1)).isEqualTo(1);
                assertThat(shop.rows("post_like")).isEqualTo(1);
            }
        }
    }
}
