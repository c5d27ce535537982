package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.contenders.Variant;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.stage.Ledger;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.recipes.Ids;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Spread likes with more callers, and on smaller and larger tables. */
final class Scaling {

    private static final int CALLERS = Session.CALLERS;

    private Scaling() {}

    static void callers(Session session) {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, Traffic.SPREAD);
        Function<Lane, Trial> trialOf = lane -> ledger.trial(
                lane.variant() == Variant.TENFOLD ? 10 * CALLERS : CALLERS,
                stage.application().likes(lane.plain()));
        session.compare(trialOf);
        noteHeap(session, trialOf);
    }

    static void rows(Session session) {
        try (Stage larger = new Stage(session.stage().database().server(), Ids.LONGS)) {
            Function<Lane, Trial> few = keepingSize(session.freshStage());
            Function<Lane, Trial> many = keepingSize(larger.seed(10 * Stage.USUAL_LIKES));
            Function<Lane, Trial> trialOf =
                    lane -> (lane.variant() == Variant.TENFOLD ? many : few).apply(lane.plain());
            session.compareAfterLongWarmUp(trialOf);
            noteHeap(session, trialOf);
        }
    }

    static void smallTable(Session session) {
        session.compareBriefly(keepingSize(session.stage().seed(10_000)));
    }

    static void largeTable(Session session) {
        session.compareBriefly(Liking.trials(session.stage().seed(5_000_000), CALLERS, Traffic.SPREAD));
    }

    private static Function<Lane, Trial> keepingSize(Stage stage) {
        Ledger ledger = new Ledger(stage, Traffic.SPREAD);
        return lane -> ledger.undoing(ledger.trial(CALLERS, stage.application().likes(lane)));
    }

    /** Collects garbage halfway through one more, untimed, round of each tenfold lane. */
    private static void noteHeap(Session session, Function<Lane, Trial> trialOf) {
        Duration length = session.turns().round();
        Executor halfway = CompletableFuture.delayedExecutor(length.toNanos() / 2, TimeUnit.NANOSECONDS);
        session.lanes().stream()
                .filter(lane -> lane.variant() == Variant.TENFOLD
                        && Target.figure(lane, session.scores()).isPresent())
                .mapToLong(lane -> {
                    CompletableFuture<Long> live = CompletableFuture.supplyAsync(Scaling::liveBytes, halfway);
                    trialOf.apply(lane).run(length);
                    return live.join();
                })
                .max()
                .ifPresent(bytes -> session.fact(
                        "Live heap of the whole benchmark under the tenfold load (the target is under 128 MB)",
                        "%d MB",
                        bytes >> 20));
    }

    private static long liveBytes() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
