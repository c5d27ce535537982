package dev.counters.jdbc.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.fixture.ContractDatabase;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;

/** Calls are stopped at any point, from either end of the connection. */
class InterferenceTest {
    private static final int CALLS = Integer.getInteger("counters.faults.calls", 300);

    @OnServers
    void callersWhoseStatementsAnOperatorCancelsAreToldTheTruth(DevServer server) {
        String postgres = "select pg_cancel_backend(%d)";
        raceOperator(server, server.isPostgreSql() ? postgres : "kill query %d", Integer.MAX_VALUE);
    }

    @OnServers
    void soAreCallersWhoseSessionsAnOperatorEnds(DevServer server) {
        String postgres = "select pg_terminate_backend(%d)";
        raceOperator(server, server.isPostgreSql() ? postgres : "kill connection %d", 10);
    }

    @OnServers
    void soAreCallersWhoseThreadsAreInterrupted(DevServer server) {
        raceInterrupts(server, Executors.newFixedThreadPool(4));
    }

    /** On a virtual thread, an interrupt closes the socket that the driver is reading. */
    @Tag("virtual-threads")
    @OnServers
    void soAreCallersWhoseVirtualThreadsAreInterrupted(DevServer server) throws ReflectiveOperationException {
        raceInterrupts(server, Executors.newFixedThreadPool(4, Callers.virtualThreads()));
    }

    private static void raceOperator(DevServer server, String command, int limit) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);
        String busy = server.isPostgreSql()
                ? "select pid from pg_stat_activity where datname = current_database() and backend_type = 'client backend'"
                        + " and state <> 'idle' and pid <> pg_backend_pid()"
                : "select id from information_schema.processlist where db = database() and command <> 'Sleep'"
                        + " and id <> connection_id()";

        try (App app = new App(tables.database().url(), App.PATIENT)) {
            // A lone call takes other ways through the pipeline than a batch does.
            CompletableFuture<Void> race = CompletableFuture.runAsync(() -> Stream.of(1, 4)
                    .forEach(threads ->
                            Callers.race(threads, journal.newCalls(CALLS), call -> journal.make(app.counters, call))));
            int hits = 0;
            while (!race.isDone() && hits < limit) {
                for (long session : tables.query(Long.class, busy)) {
                    // A session may be gone by the time that it is named.
                    hits += catchThrowable(() -> tables.execute(command.formatted(session))) == null ? 1 : 0;
                }
            }
            race.join();
            assertThat(hits).isPositive();
            journal.assertRecovers(app.counters);
            app.assertNoConnectionLeaked();
        }

        journal.assertMatchesDatabase();
    }

    private static void raceInterrupts(DevServer server, ExecutorService threads) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);
        Set<Thread> calling = ConcurrentHashMap.newKeySet();

        try (App app = new App(tables.database().url(), App.PATIENT)) {
            Callers.race(threads, journal.newCalls(CALLS), call -> {
                if (call.member() % 10 == 0) {
                    calling.forEach(Thread::interrupt);
                }
                calling.add(Thread.currentThread());
                Told told = journal.make(app.counters, call);
                calling.remove(Thread.currentThread());
                Thread.interrupted();
                return told;
            });
            journal.assertRecovers(app.counters);
            app.assertNoConnectionLeaked();
        }

        assertThat(journal.told(Told.NOT_WRITTEN)).isNotEmpty();
        journal.assertMatchesDatabase();
    }
}
