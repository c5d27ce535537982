package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.WarmUp;
import dev.counters.benchmarks.stage.Ledger;
import dev.counters.benchmarks.stage.OtherJvm;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Likes;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** This JVM and two others, each with its own callers and pool, like the same post. */
final class ThreeJvms {

    private static final int OTHERS = 2;
    private static final int JVMS = OTHERS + 1;

    /** Few, so that they leave the compilers a good share of the processors. */
    private static final int WARMING_CALLERS = 4;

    private static final Duration WARMING_ROUND = Duration.ofMillis(500);
    private static final int MOST_WARMING_ROUNDS = 32;
    private static final Executor OWN_THREAD = task -> new Thread(task, "share").start();

    private final Session session;
    private final List<OtherJvm> others;
    private final Map<Lane, RuntimeException> failedWarming = new HashMap<>();

    private ThreeJvms(Session session) {
        this.session = session;
        this.others = session.peers().on(session.stage(), OTHERS);
    }

    static void run(Session session) {
        ThreeJvms jvms = new ThreeJvms(session);
        jvms.warmOthers();
        jvms.compare();
    }

    /** On spread likes: a recipe on one hot post makes too few calls for its code to be compiled. */
    private void warmOthers() {
        Ledger ledger = new Ledger(session.freshStage(), Traffic.SPREAD);
        int least = 2 * session.turns().warmUp().least();
        WarmUp warmUp =
                new WarmUp(WARMING_ROUND, least, MOST_WARMING_ROUNDS, () -> millisCompilingElsewhere() / OTHERS);
        for (Lane lane : session.lanes()) {
            try {
                others.parallelStream().forEach(other -> other.prepare(lane.contender()));
                int rounds = warmUp.run(length -> ledger.sharedRound(first -> spread(lane.contender(), length, first)));
                session.fact(
                        "Rounds to warm the other JVMs: " + lane.label(), "%d of at most %d", rounds, warmUp.most());
            } catch (RuntimeException e) {
                failedWarming.put(lane, e);
            }
        }
    }

    private void compare() {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, Traffic.HOT);
        WarmUp usual = session.turns().warmUp();
        WarmUp ofAll = new WarmUp(
                usual.round(),
                usual.least(),
                usual.most(),
                () -> (WarmUp.millisCompilingHere() + millisCompilingElsewhere()) / JVMS);
        session.compare(session.turns().after(ofAll), session.lanes(), lane -> trial(stage, ledger, lane));
    }

    private Trial trial(Stage stage, Ledger ledger, Lane lane) {
        RuntimeException failure = failedWarming.get(lane);
        if (failure != null) {
            throw failure;
        }
        Likes<Object> likes = stage.application().likes(lane);
        return length -> ledger.sharedRound(first -> hot(lane.contender(), likes, length, first));
    }

    private List<Round> spread(Contender contender, Duration length, long first) {
        return atOnce(OTHERS, share -> {
            OtherJvm other = others.get(share);
            return other.like(contender, WARMING_CALLERS, length, Traffic.SPREAD, first + share, OTHERS);
        });
    }

    private List<Round> hot(Contender contender, Likes<Object> here, Duration length, long first) {
        return atOnce(JVMS, share -> {
            long own = first + share;
            return share < OTHERS
                    ? others.get(share).like(contender, Session.CALLERS, length, Traffic.HOT, own, JVMS)
                    : Load.ofCallers(
                            Session.CALLERS, length, call -> Traffic.HOT.like(here, Ids.LONGS, own + call * JVMS));
        });
    }

    private long millisCompilingElsewhere() {
        return others.stream().mapToLong(OtherJvm::millisCompiling).sum();
    }

    /** Waits for every share even if one fails, so that none runs on into the next contender's round. */
    private static List<Round> atOnce(int shares, IntFunction<Round> load) {
        List<CompletableFuture<Round>> running = IntStream.range(0, shares)
                .mapToObj(share -> CompletableFuture.supplyAsync(() -> load.apply(share), OWN_THREAD))
                .toList();
        CompletableFuture.allOf(running.toArray(CompletableFuture<?>[]::new)).join();
        return running.stream().map(CompletableFuture::join).toList();
    }
}
