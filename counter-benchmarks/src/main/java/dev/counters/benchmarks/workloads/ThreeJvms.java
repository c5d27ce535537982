package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Turns;
import dev.counters.benchmarks.method.WarmUp;
import dev.counters.benchmarks.stage.Ledger;
import dev.counters.benchmarks.stage.OtherJvm;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Likes;
import java.util.List;
import java.util.function.Supplier;

/** This JVM and two others, each with its own callers and pool, like the same post. */
final class ThreeJvms {

    private static final int JVMS = 3;

    /** The other two start cold, and their compilers cannot be seen from here, so they are warmed for longer. */
    private static final int LONGER = 5;

    private ThreeJvms() {}

    static void run(Session session) {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, Traffic.HOT);
        Turns usual = session.turns();
        WarmUp warmUp = new WarmUp(
                usual.round(),
                LONGER * usual.warmUp().least(),
                2 * usual.warmUp().most());
        try (OtherJvm second = new OtherJvm(stage);
                OtherJvm third = new OtherJvm(stage)) {
            session.compare(new Turns(warmUp, usual.round(), usual.rounds()), session.lanes(), lane -> {
                Likes<Object> likes = stage.application().likes(lane);
                return length -> ledger.sharedRound(first -> {
                    Supplier<Round> ofSecond = second.like(lane.contender(), Session.CALLERS, length, first + 1, JVMS);
                    Supplier<Round> ofThird = third.like(lane.contender(), Session.CALLERS, length, first + 2, JVMS);
                    Round here = Load.ofCallers(
                            Session.CALLERS, length, call -> Traffic.HOT.like(likes, Ids.LONGS, first + call * JVMS));
                    return List.of(here, ofSecond.get(), ofThird.get());
                });
            });
        }
    }
}
