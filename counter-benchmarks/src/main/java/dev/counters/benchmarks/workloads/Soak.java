package dev.counters.benchmarks.workloads;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Score;
import dev.counters.benchmarks.stage.Ledger;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.recipes.Likes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Deferred likes without a break, so that the fold has to keep up. Only the last rounds are scored. */
final class Soak {

    private Soak() {}

    static void run(Session session) {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, Traffic.HOT);
        Map<Boolean, List<Lane>> isLibrary = session.lanes().stream()
                .collect(Collectors.partitioningBy(lane -> lane.contender().isLibrary()));
        for (Lane lane : isLibrary.getOrDefault(true, List.of())) {
            soak(session, ledger, lane);
        }
        session.compare(
                session.turns(),
                isLibrary.getOrDefault(false, List.of()),
                lane -> Joining.deferredTrial(stage, ledger, lane));
    }

    private static void soak(Session session, Ledger ledger, Lane lane) {
        Stage stage = session.stage();
        Likes<Object> likes = Joining.inLongTransaction(stage, lane);
        List<Round> rounds = new ArrayList<>();
        ledger.round(first -> {
            rounds.add(watchedRun(session, ledger, likes, first));
            long next = first;
            for (int i = 0; i < session.turns().rounds(); i++) {
                next += rounds.get(i).calls();
                // Long enough together that one background job of the server's cannot decide the median.
                rounds.add(ledger.load(Session.CALLERS, session.soak().dividedBy(30), likes, next));
            }
            Joining.awaitFold(stage.jdbc());
            return Round.together(rounds);
        });
        session.score(Score.of(lane.label(), rounds.subList(1, rounds.size())));
    }

    /** Watching takes processor time, so it ends before the scored rounds, as the rival's have none. */
    private static Round watchedRun(Session session, Ledger ledger, Likes<Object> likes, long first) {
        try (HikariDataSource ownConnection = session.stage().database().pool(1);
                FoldWatch watch = new FoldWatch(ownConnection)) {
            Likes<Object> watched = (member, post) -> watch.acknowledge(likes.like(member, post));
            Round round = ledger.load(Session.CALLERS, session.soak(), watched, first);
            for (Duration mark : List.of(session.soak().dividedBy(6), session.soak())) {
                Duration from = mark.minus(session.soak().dividedBy(12));
                FoldWatch.Sample worst = watch.worstBetween(from, mark);
                String when = " around " + mark.toSeconds() + " s";
                session.fact(
                        "The column's longest lag" + when, "%,d ms", worst.lag().toMillis());
                session.fact(
                        "The delta table" + when,
                        "%,.0f rows on average, at most %,d rows and %,d kB",
                        watch.meanRowsBetween(from, mark),
                        worst.rows(),
                        worst.bytes() / 1000);
            }
            return round;
        }
    }
}
