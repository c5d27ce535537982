package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.benchmarks.stage.OtherJvm;
import dev.counters.benchmarks.stage.Stage;

/** Finds the few wrong counts behind a million likes. The library does so in a JVM with a small heap. */
final class Auditing {

    private static final int ROWS = 1_000_000;

    private Auditing() {}

    static void run(Session session) {
        Stage stage = session.stage().seed(ROWS);
        long drifted = stage.jdbc().update("update recipe_post set like_cnt = like_cnt + 1 where mod(id, 1000) = 7");
        try (OtherJvm smallHeap = new OtherJvm("-Xmx128m")) {
            smallHeap.connect(stage);
            session.compare(
                    session.turns().halved(),
                    session.lanes(),
                    lane -> length -> lane.contender().isLibrary()
                            ? smallHeap.audit(lane.contender(), length, drifted)
                            : Load.ofCallers(
                                    1,
                                    length,
                                    call -> WrongResultException.check(
                                            "The number of wrong counts found", drifted, stage.driftedPosts())));
        }
    }
}
