package dev.counters.jdbc.faults;

import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.devservers.FaultProxy;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.testkit.Kind;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Tag;

/** Far more calls, callers and rows than usual. */
class OverloadTest {
    @Tag("long")
    @OnServers
    void aMillionSubmitsToAStalledDatabaseEndInRefusalsWithin128Megabytes(DevServer server) throws IOException {
        ContractDatabase tables = ContractDatabase.emptied(server);
        tables.create(Kind.PRODUCT, List.of(Call.PRODUCT));

        try (FaultProxy proxy = tables.database().proxy();
                ChildJvm jvm = new ChildJvm(FloodingJvm.class, proxy.url())) {
            assertThat(jvm.hear()).isEqualTo("ready");
            proxy.stall();
            jvm.say("flood");
            int answeredAtOnce = Integer.parseInt(jvm.hear());
            int unavailable = Integer.parseInt(jvm.hear());
            int unknown = Integer.parseInt(jvm.hear());
            proxy.resume();
            jvm.say("add one more");

            assertThat(jvm.hear()).isEqualTo(Told.STORED.name());
            assertThat(unavailable + unknown).isEqualTo(FloodingJvm.SUBMITS);
            assertThat(answeredAtOnce).isGreaterThan(FloodingJvm.SUBMITS / 2);
            assertThat(tables.stored(STOCK, Call.PRODUCT)).isBetween(1L, 1L + unknown);
        }
    }

    @Tag("virtual-threads")
    @OnServers
    void tenThousandVirtualThreadsCallAtOnce(DevServer server) throws ReflectiveOperationException {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);
        List<Call> calls = journal.newCalls(10_000);
        ExecutorService threads = Executors.newCachedThreadPool(Callers.virtualThreads());
        Phaser start = new Phaser(calls.size());

        try (App app = new App(tables.database().url(), App.PATIENT)) {
            List<Told> answers = Callers.race(threads, calls, call -> {
                start.arriveAndAwaitAdvance();
                return journal.make(app.counters, call);
            });

            assertThat(Set.copyOf(answers)).containsOnly(Told.STORED);
            app.assertNoConnectionLeaked();
        }

        journal.assertMatchesDatabase();
    }

    @Tag("long")
    @OnServers
    void anAccountWithAMillionFollowersIsRemovedWithin128Megabytes(DevServer server) throws IOException {
        try (DevDatabase database = server.newDatabase()) {
            ContractDatabase tables = new ContractDatabase(database);
            String million = server.isPostgreSql() ? "generate_series(1, 1000000) seq" : "seq_1_to_1000000";
            database.execute(
                    "insert into member (id, follower_cnt) values (0, 1000000), (-1, 1)",
                    "insert into member (id, following_cnt) select seq, 1 from " + million,
                    "insert into follow select seq, 0 from " + million,
                    "insert into follow values (1, -1)",
                    "update member set following_cnt = 2 where id = 1",
                    server.isPostgreSql() ? "analyze" : "analyze table member, follow");

            try (ChildJvm jvm = new ChildJvm(Removal.class, database.url())) {
                assertThat(jvm.hear()).isEqualTo("1000000");
            }

            assertThat(tables.query(Long.class, "select followee_id from follow"))
                    .containsExactly(-1L);
            assertThat(tables.query(Long.class, "select id from member where follower_cnt <> 0 or following_cnt <> 0"))
                    .containsExactlyInAnyOrder(1L, -1L);
            assertThat(tables.stored(FOLLOWS.actorSide(), 1L)).isOne();
        }
    }

    /** Removes the celebrity's followers with default settings, and prints how many there were. */
    static final class Removal {
        private Removal() {}

        public static void main(String[] arguments) {
            try (App app = new App(arguments[0], Counters.Builder.DEFAULT_TIMEOUT)) {
                System.out.println(app.counters.relation(FOLLOWS).removeTarget(Call.CELEBRITY));
            }
        }
    }
}
