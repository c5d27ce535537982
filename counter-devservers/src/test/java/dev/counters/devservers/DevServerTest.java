package dev.counters.devservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class DevServerTest {
    @ParameterizedTest
    @MethodSource("dev.counters.devservers.DevServer#available")
    @Tag("every-server")
    void eachDatabaseStartsEmptyAndKeepsAnyText(DevServer server) {
        try (DevDatabase first = server.newDatabase();
                DevDatabase second = server.newDatabase()) {
            first.execute("create table note (body varchar(20))", "insert into note values ('좋아요 👍')");
            second.execute("create table note (body varchar(20))");

            assertThat(first.queryLong("select count(*) from note where body = ?", "좋아요 👍"))
                    .isOne();
            assertThat(second.queryLong("select count(*) from note")).isZero();
        }
    }

    @Test
    void postgreSqlIsDurableAndListensOnLoopbackOnly() {
        try (DevDatabase database = DevServer.POSTGRESQL.newDatabase()) {
            assertThat(database.queryLong("select count(*) from pg_settings where (name, setting) in"
                            + " (('fsync', 'on'), ('synchronous_commit', 'on'), ('listen_addresses', '127.0.0.1'))"))
                    .isEqualTo(3);
        }
    }

    @Test
    void mariaDbIsDurableAndListensOnLoopbackOnly() {
        try (DevDatabase database = DevServer.MARIADB.newDatabase()) {
            assertThat(database.queryLong(
                            "select @@innodb_flush_log_at_trx_commit = 1 and @@bind_address = '127.0.0.1'"))
                    .isOne();
        }
    }

    @ParameterizedTest
    @MethodSource("serversThatCountDeadlocks")
    @Tag("every-server")
    void aDeadlockIsCountedWhileItsVictimIsStillConnected(DevServer server) throws Exception {
        try (DevDatabase database = server.newDatabase()) {
            assertThatADeadlockIsCounted(database);
        }
    }

    @Test
    @Tag("long")
    void aDeadlockIsCountedOnAPostgreSqlWhoseLogIsOutOfReach() throws Exception {
        try (DevDatabase own = DevServer.POSTGRESQL.newDatabase();
                DevDatabase guest = DevServer.newDatabaseAt(own.url())) {
            assertThatADeadlockIsCounted(guest);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void aKilledServerComesBackWithWhatWasCommitted(DevServer server) {
        DevDatabase database;
        try (PrivateServer own = server.startPrivate()) {
            database = own.newDatabase();
            database.execute("create table t (id int)", "insert into t values (7)");

            own.kill();
            assertThatThrownBy(database::connect).isInstanceOf(SQLException.class);
            own.restart();

            assertThat(database.queryLong("select id from t")).isEqualTo(7);
        }
        assertThatThrownBy(database::connect).isInstanceOf(SQLException.class);
    }

    @Test
    void aServerOfOnesOwnGetsANewDatabaseAndKeepsItsTables() {
        try (DevDatabase own = DevServer.POSTGRESQL.newDatabase()) {
            own.execute("create table post (id int)", "insert into post values (1)");

            try (DevDatabase guest = DevServer.newDatabaseAt(own.url())) {
                guest.execute("create table post (id int)");
            }

            assertThat(own.queryLong("select count(*) from post")).isOne();
        }
    }

    @Test
    void aServerWithNoBinaryNamesTheSettingThatReplacesIt() {
        assertThatThrownBy(DevServer.MYSQL::startPrivate)
                .hasMessageContainingAll("no embedded MySQL", "-Dcounters.mysql.url", "COUNTERS_MYSQL_URL");
    }

    @Test
    void aMalformedUrlIsRefusedWithoutRepeatingItsPassword() {
        assertThatThrownBy(() -> DevServer.newDatabaseAt("postgres://me:hunter2@localhost/app"))
                .hasMessageContaining("jdbc:postgresql://host:port/database")
                .hasMessageNotContaining("hunter2");
    }

    static Stream<DevServer> serversThatCountDeadlocks() {
        return Stream.of(DevServer.POSTGRESQL, DevServer.MARIADB, DevServer.MYSQL)
                .filter(DevServer::isAvailable);
    }

    private static void assertThatADeadlockIsCounted(DevDatabase database) throws Exception {
        try (Connection left = database.connect();
                Connection right = database.connect()) {
            database.execute("create table t (id int primary key, n int)", "insert into t values (1, 0), (2, 0)");
            long before = database.deadlocks();
            left.setAutoCommit(false);
            right.setAutoCommit(false);
            assertThat(update(left, 1) && update(right, 2)).isTrue();

            CompletableFuture<Boolean> leftWon = CompletableFuture.supplyAsync(() -> update(left, 2));
            boolean rightWon = update(right, 1);

            assertThat(leftWon.get()).isNotEqualTo(rightWon);
            left.rollback();
            right.rollback();
            assertThat(database.deadlocks()).isEqualTo(before + 1);
        }
    }

    private static boolean update(Connection connection, int id) {
        try (Statement statement = connection.createStatement()) {
            return statement.executeUpdate("update t set n = n + 1 where id = " + id) == 1;
        } catch (SQLException victim) {
            return false;
        }
    }
}
