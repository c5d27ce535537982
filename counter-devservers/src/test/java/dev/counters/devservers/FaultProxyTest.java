package dev.counters.devservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FaultProxyTest {
    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "MARIADB_CONNECTOR_J"})
    void aCutBeforeTheCommitLosesTheWriteAndACutAfterItLosesOnlyTheAnswer(DevServer server) throws SQLException {
        try (DevDatabase database = server.newDatabase();
                FaultProxy proxy = database.proxy()) {
            database.execute("create table t (id int)");

            failToCommit(proxy, proxy::cutBeforeCommit, 1);
            failToCommit(proxy, proxy::cutAfterCommit, 10);

            assertThat(database.queryLong("select sum(id) from t")).isEqualTo(10);
        }
    }

    @Test
    void aStalledServerAnswersOnlyOnceResumed() throws Exception {
        try (DevDatabase database = DevServer.POSTGRESQL.newDatabase();
                FaultProxy proxy = database.proxy();
                Connection stalled = DriverManager.getConnection(proxy.url())) {
            proxy.stall();
            assertThat(stalled.isValid(1)).isFalse();

            proxy.resume();
            try (Connection resumed = DriverManager.getConnection(proxy.url())) {
                assertThat(resumed.isValid(30)).isTrue();
            }
        }
    }

    @Test
    void latencyIsAddedToEachRoundTrip() throws Exception {
        try (DevDatabase database = DevServer.POSTGRESQL.newDatabase();
                FaultProxy proxy = database.proxy();
                Connection connection = DriverManager.getConnection(proxy.url())) {
            proxy.latency(Duration.ofMillis(100));
            long roundTrips = proxy.roundTrips();
            long start = System.nanoTime();

            connection.createStatement().execute("select 1");
            connection.createStatement().execute("select 2");

            assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(200));
            assertThat(proxy.roundTrips()).isEqualTo(roundTrips + 2);
        }
    }

    private static void failToCommit(FaultProxy proxy, Supplier<CompletableFuture<Void>> arm, int id)
            throws SQLException {
        try (Connection connection = DriverManager.getConnection(proxy.url())) {
            connection.setAutoCommit(false);
            // A driver may prepare its commit on first use, and afterwards send only a name.
            connection.createStatement().execute("insert into t values (0)");
            connection.commit();

            CompletableFuture<Void> cut = arm.get();
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
            connection.createStatement().execute("insert into t values (" + id + ")");

            assertThatThrownBy(connection::commit).isInstanceOf(SQLException.class);
            assertThat(cut).isCompleted();
        }
    }
}
