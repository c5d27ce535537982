package dev.counters.jdbc.faults;

import static dev.counters.testkit.Domain.LIKES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.devservers.FaultProxy;
import dev.counters.domain.Page;
import dev.counters.jdbc.fixture.ContractDatabase;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** The server stops answering, with its connections still open. */
class SilentServerTest {
    private static final Duration TIMEOUT = Duration.ofMillis(700);

    /** Room for a busy machine, and less than the five seconds for which the pool tests a silent connection. */
    private static final Duration LATEST = TIMEOUT.plusSeconds(3);

    @OnServers
    void everyCallEndsByItsDeadlineAndThoseToldNotWrittenNeverAre(DevServer server) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);

        try (FaultProxy proxy = tables.database().proxy();
                App app = new App(proxy.url(), TIMEOUT)) {
            try {
                journal.assertRecovers(app.counters);
                Callers.raceInto(
                        proxy::stall,
                        journal.newCalls(200),
                        call -> byDeadline(() -> journal.make(app.counters, call)));
                // By now the pool's connections are idle or broken, so these calls wait for the pool.
                assertThat(Callers.race(8, everyKindOfCall(app, journal), SilentServerTest::byDeadline))
                        .containsOnly(Told.NOT_WRITTEN);
            } finally {
                proxy.resume();
            }
            journal.assertRecovers(app.counters);
            app.assertNoConnectionLeaked();
        }

        journal.assertMatchesDatabase();
    }

    @OnServers
    void soDoesACallThatRunsAloneOnItsCallersThread(DevServer server) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);

        try (FaultProxy proxy = tables.database().proxy();
                App app = new App(proxy.url(), TIMEOUT);
                Counters alone = Counters.builder(app.port)
                        .timeout(TIMEOUT)
                        .groupCommit(false)
                        .build()) {
            try {
                journal.assertRecovers(alone);
                List<Call> calls = journal.newCalls(12);
                proxy.stall();
                assertThat(Callers.race(12, calls, call -> byDeadline(() -> journal.make(alone, call))))
                        .doesNotContain(Told.STORED);
            } finally {
                proxy.resume();
            }
            journal.assertRecovers(alone);
            app.assertNoConnectionLeaked();
        }

        journal.assertMatchesDatabase();
    }

    private static List<Supplier<Told>> everyKindOfCall(App app, Journal journal) {
        RelationCounter<Long, Long> likes = app.counters.relation(LIKES);
        Call call = journal.newCall(Call.Shape.ORDER);
        return List.of(
                () -> journal.make(app.counters, call),
                () -> Told.by(() -> likes.count(0L)),
                () -> Told.by(() -> likes.has(1L, 0L)),
                () -> Told.by(() -> likes.actors(0L, Page.first(10))),
                () -> Told.by(likes::audit),
                () -> Told.by(likes::repair),
                () -> Told.by(() -> likes.removeActor(Call.CELEBRITY)));
    }

    private static Told byDeadline(Supplier<Told> call) {
        long start = System.nanoTime();
        Told told = call.get();
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(LATEST);
        return told;
    }
}
