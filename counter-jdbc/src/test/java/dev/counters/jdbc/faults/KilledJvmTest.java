package dev.counters.jdbc.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.fixture.ContractDatabase;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;

/** Three JVMs race on the same rows, and they take turns to be killed with SIGKILL. */
@Tag("long")
class KilledJvmTest {
    private static final int KILLS = Integer.getInteger("counters.faults.kills", 5);

    @OnServers
    void whatADeadJvmWasToldIsTrueAndTheOthersNeverNotice(DevServer server) throws IOException {
        race(server, false);
    }

    @OnServers
    void eachDeferredDeltaIsCountedOnce(DevServer server) throws IOException {
        race(server, true);
    }

    private static void race(DevServer server, boolean deferred) throws IOException {
        ContractDatabase tables = ContractDatabase.emptied(server);
        Journal journal = new Journal(tables);
        long deadlocks = tables.database().deadlocks();
        Random random = new Random(7);
        Deque<ChildJvm> jvms = new ArrayDeque<>();

        try {
            for (int kill = 0; kill < KILLS; kill++) {
                while (jvms.size() < 3) {
                    jvms.add(new ChildJvm(RacingJvm.class, tables.database().url(), String.valueOf(deferred)));
                    assertThat(jvms.getLast().hear()).isEqualTo(RacingJvm.IDLE);
                }
                for (ChildJvm jvm : jvms) {
                    List<Call> calls = journal.newCalls(500);
                    jvm.say(calls.get(0).member() + " "
                            + calls.get(calls.size() - 1).member());
                }
                try (ChildJvm victim = jvms.removeFirst()) {
                    listen(victim, journal, 100 + random.nextInt(200));
                    victim.kill();
                    listen(victim, journal, Integer.MAX_VALUE);
                }
                for (ChildJvm survivor : jvms) {
                    assertThat(listen(survivor, journal, Integer.MAX_VALUE)).isEqualTo(500);
                }
            }
            journal.awaitFold();
        } finally {
            jvms.forEach(ChildJvm::close);
        }

        assertThat(journal.told(Told.NOT_WRITTEN)).isEmpty();
        assertThat(journal.told(Told.UNKNOWN)).isEmpty();
        assertThat(journal.told(Told.STORED).size())
                .as("answers, less those that a kill cut off")
                .isLessThan(KILLS * 1_500);
        assertThat(tables.database().deadlocks()).isEqualTo(deadlocks);
        journal.assertMatchesDatabase();
    }

    /** Records answers until the JVM is idle or dead, or has given enough. Returns how many it gave. */
    private static int listen(ChildJvm jvm, Journal journal, int enough) throws IOException {
        int heard = 0;
        for (String line; heard < enough && (line = jvm.hear()) != null && !line.equals(RacingJvm.IDLE); heard++) {
            String[] words = line.split(" ");
            journal.record(new Call(Long.parseLong(words[0])), Told.valueOf(words[1]));
        }
        return heard;
    }
}
