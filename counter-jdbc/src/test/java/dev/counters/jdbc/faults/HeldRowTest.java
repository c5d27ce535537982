package dev.counters.jdbc.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Outcome;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.port.Deadline;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;

/** Another transaction holds a row. */
class HeldRowTest {
    private static final long HELD_POST = 0;

    @OnServers
    void aCallerThatBlocksOnItsOwnTransactionIsToldToUseWithin(DevServer server) throws SQLException {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);
        Call call = journal.newCall(Call.Shape.LIKE);

        try (App app = new App(tables.database().url(), App.PATIENT);
                Counters hasty = Counters.builder(app.port)
                        .timeout(Duration.ofSeconds(1))
                        .build();
                Connection own = hold(tables, call.post())) {
            assertThatExceptionOfType(UnavailableException.class)
                    .isThrownBy(() -> hasty.apply(call.set()))
                    .withMessageContaining("within");

            assertThat(app.counters.within(app.port.join(own)).apply(call.set()))
                    .allMatch(Outcome::changed);
            own.commit();
            journal.record(call, Told.STORED);
        }

        journal.assertMatchesDatabase();
    }

    @Tag("long")
    @OnServers
    void callsOnOtherRowsFinishWhileOneIsHeldForTenSeconds(DevServer server) throws SQLException {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);
        Predicate<Call> blocked = call -> call.likes() && call.post() == HELD_POST;
        LongAccumulator worst = new LongAccumulator(Math::max, 0);

        try (App app = new App(tables.database().url(), Duration.ofSeconds(4))) {
            Callers.race(16, journal.newCalls(4_000), call -> journal.make(app.counters, call));
            // Eight callers wait for the row: the first two turns of them until their deadline, the last until it is
            // free.
            List<Call> waiting = journal.newCalls(96).stream().filter(blocked).toList();
            CompletableFuture<List<Told>> waited;
            try (Connection holder = hold(tables, HELD_POST)) {
                Deadline release = Deadline.after(Duration.ofSeconds(10));
                waited = CompletableFuture.supplyAsync(
                        () -> Callers.race(8, waiting, call -> journal.make(app.counters, call)));
                while (!release.passed()) {
                    List<Call> others = journal.newCalls(400).stream()
                            .filter(blocked.negate())
                            .toList();
                    assertThat(Callers.race(16, others, call -> timed(worst, () -> journal.make(app.counters, call))))
                            .containsOnly(Told.STORED);
                }
                holder.commit();
            }
            assertThat(waited.join()).containsOnly(Told.NOT_WRITTEN, Told.STORED);
        }

        System.out.printf("%s: the worst latency on other rows was %d ms%n", server, worst.get() / 1_000_000);
        journal.assertMatchesDatabase();
    }

    private static Told timed(LongAccumulator worst, Supplier<Told> call) {
        long start = System.nanoTime();
        Told told = call.get();
        worst.accumulate(System.nanoTime() - start);
        return told;
    }

    private static Connection hold(ContractDatabase tables, long post) throws SQLException {
        Connection connection = tables.database().connect();
        connection.setAutoCommit(false);
        try (PreparedStatement edit = connection.prepareStatement("update post set title = 'held' where id = ?")) {
            edit.setLong(1, post);
            edit.executeUpdate();
        }
        return connection;
    }
}
