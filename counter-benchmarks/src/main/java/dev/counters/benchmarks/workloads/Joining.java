package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Application;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.contenders.Library;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.benchmarks.stage.Ledger;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Likes;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Callers give likes inside transactions of their own. */
final class Joining {

    private static final Duration OTHER_WORK = Duration.ofMillis(2);
    private static final Duration FOLD_PATIENCE = Duration.ofSeconds(30);

    private Joining() {}

    /** The recipes already run in a transaction of the caller's. */
    static void spread(Session session) {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, Traffic.SPREAD);
        Application application = stage.application();
        session.compareAfterLongWarmUp(lane -> ledger.trial(
                Session.CALLERS,
                lane.contender().isLibrary() ? joined(application.library(lane), () -> {}) : application.likes(lane)));
    }

    static void deferred(Session session) {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, Traffic.HOT);
        session.compareAfterLongWarmUp(lane -> deferredTrial(stage, ledger, lane));
    }

    static Trial deferredTrial(Stage stage, Ledger ledger, Lane lane) {
        Likes<Object> likes = inLongTransaction(stage, lane);
        return length -> ledger.round(first -> {
            Round round = ledger.load(Session.CALLERS, length, likes, first);
            if (lane.contender().isLibrary()) {
                awaitFold(stage.jdbc());
            }
            return round;
        });
    }

    static Likes<Object> inLongTransaction(Stage stage, Lane lane) {
        if (lane.contender().isLibrary()) {
            return joined(stage.application().library(lane), Joining::doOtherWork);
        }
        Jdbc jdbc = stage.jdbc();
        return (member, post) -> jdbc.inTransaction(connection -> {
            Jdbc.update(connection, "update recipe_post set like_cnt = like_cnt + 1 where id = ?", post);
            Jdbc.update(connection, "insert into recipe_like (member_id, post_id) values (?, ?)", member, post);
            doOtherWork();
            return true;
        });
    }

    static long pendingDeltas(Jdbc jdbc) {
        return jdbc.number("select count(*) from counter_delta");
    }

    static void awaitFold(Jdbc jdbc) {
        long start = System.nanoTime();
        while (pendingDeltas(jdbc) > 0) {
            if (System.nanoTime() - start > FOLD_PATIENCE.toNanos()) {
                throw new WrongResultException("Deltas are still pending after " + FOLD_PATIENCE.toSeconds() + " s");
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    private static Likes<Object> joined(Library library, Runnable beforeCommit) {
        return Application.numeric((member, post) -> library.transactions().run(transaction -> {
            boolean changed =
                    transaction.relation(Library.LIKES).add(member, post).changed();
            beforeCommit.run();
            return changed;
        }));
    }

    /** A park can end early, on a permit that the pool or a lock left behind. */
    private static void doOtherWork() {
        long end = System.nanoTime() + OTHER_WORK.toNanos();
        for (long left = OTHER_WORK.toNanos(); left > 0; left = end - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
