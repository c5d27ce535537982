package dev.counters.jdbc.faults;

import static dev.counters.testkit.Domain.POINTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.devservers.FaultProxy;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.jdbc.fixture.JdbcTransaction;
import dev.counters.testkit.CallerTransaction;
import dev.counters.testkit.Kind;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** A connection is cut around its commit, by a proxy on loopback. */
class CutConnectionTest {
    /** On PostgreSQL a lone change is one auto-committed statement, with no word of a commit. */
    private static final Pattern COMMITS = Pattern.compile(FaultProxy.COMMIT + "|with row_ as");

    @OnServers
    void aCommitThatNeverArrivesIsNotAcknowledgedAndOneWhoseAnswerIsLostIsUnknown(DevServer server) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);

        try (FaultProxy proxy = tables.database().proxy();
                App app = new App(proxy.url(), App.PATIENT)) {
            for (Call.Shape shape : Call.Shape.values()) {
                Call unsent = journal.newCall(shape);
                CompletableFuture<Void> cut = proxy.cutBefore(COMMITS);
                assertThat(journal.make(app.counters, unsent)).as("%s", shape).isEqualTo(Told.UNKNOWN);
                assertThat(cut).isDone();
                assertThat(journal.isStored(unsent)).isFalse();

                Call unanswered = journal.newCall(shape);
                proxy.cutAfter(COMMITS);
                assertThat(journal.make(app.counters, unanswered))
                        .as("%s", shape)
                        .isEqualTo(Told.UNKNOWN);
                await().atMost(App.PATIENT).pollDelay(Duration.ZERO).until(() -> journal.isStored(unanswered));
            }
            journal.assertRecovers(app.counters);
            app.assertNoConnectionLeaked();
        }

        journal.assertMatchesDatabase();
    }

    @OnServers
    void repeatingAKeyedSetSettlesAnUnknownOutcome(DevServer server) {
        for (boolean arrives : List.of(false, true)) {
            ContractDatabase tables = ContractDatabase.emptied(server);
            tables.create(Kind.MEMBER, List.of(1L));

            try (FaultProxy proxy = tables.database().proxy();
                    App app = new App(proxy.url(), App.PATIENT)) {
                CompletableFuture<Void> cut = arrives ? proxy.cutAfter(COMMITS) : proxy.cutBefore(COMMITS);
                assertThat(charge(app.counters, 1)).containsExactly(new Outcome(true, false, 1_000, arrives));
                assertThat(cut).isDone();
            }

            assertThat(tables.stored(POINTS, 1L)).isEqualTo(1_000);
        }
    }

    @OnServers
    void everyCallerOfASharedBatchIsToldTheTruthWhereverItsConnectionIsCut(DevServer server) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);

        try (FaultProxy proxy = tables.database().proxy();
                App app = new App(proxy.url(), App.PATIENT)) {
            for (Runnable fault : List.<Runnable>of(proxy::cutBeforeCommit, proxy::cutAfterCommit, proxy::cutAll)) {
                Callers.raceInto(fault, journal.newCalls(200), call -> journal.make(app.counters, call));
                journal.assertRecovers(app.counters);
            }
            app.assertNoConnectionLeaked();
        }

        assertThat(journal.told(Told.UNKNOWN)).hasSizeGreaterThanOrEqualTo(2);
        journal.assertMatchesDatabase();
    }

    @OnServers
    void aFoldThatIsCutOffCountsEachDeltaOnce(DevServer server) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);

        try (FaultProxy proxy = tables.database().proxy();
                App app = new App(proxy.url(), App.PATIENT, true)) {
            for (boolean arrives : List.of(false, true)) {
                CompletableFuture<Void> cut;
                // The caller bypasses the proxy, so the only commits that pass through it are the fold's.
                try (CallerTransaction transaction = new JdbcTransaction(tables.pool(), app.port::join)) {
                    for (Call call : journal.newCalls(12)) {
                        app.counters.within(transaction.port()).apply(call.set());
                        journal.record(call, Told.STORED);
                    }
                    cut = arrives ? proxy.cutAfter(COMMITS) : proxy.cutBefore(COMMITS);
                    transaction.commit();
                }
                assertThat(cut).succeedsWithin(App.PATIENT);
                journal.awaitFold();
            }
        }

        journal.assertMatchesDatabase();
    }

    private static List<Outcome> charge(Counters counters, long member) {
        ChangeSet charge = ChangeSet.of(Change.add(POINTS, member, 1_000)).once("charge-17");
        List<Outcome> outcomes;
        try {
            outcomes = counters.apply(charge);
        } catch (OutcomeUnknownException e) {
            outcomes = counters.apply(charge); // replayed() is true if the first one had been stored
        }
        return outcomes;
    }
}
