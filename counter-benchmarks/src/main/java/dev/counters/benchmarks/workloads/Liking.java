package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Application;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.benchmarks.stage.Ledger;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.FaultProxy;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Likes;
import java.net.URI;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/** Callers give likes that commit by themselves. */
public final class Liking {

    private static final int REPEATS_ONE_IN = 50;

    private Liking() {}

    /** Spread likes, which take every contender through the most calls a second, and so warm it soonest. */
    public static Function<Lane, Trial> warming(Stage stage) {
        return trials(stage.seed(Stage.USUAL_LIKES), Session.CALLERS, Traffic.SPREAD);
    }

    static Consumer<Session> from(int callers, Traffic traffic) {
        return session -> session.compare(trials(session.freshStage(), callers, traffic));
    }

    static Consumer<Session> briefly(int callers, Traffic traffic) {
        return session -> session.compareBriefly(trials(session.freshStage(), callers, traffic));
    }

    static void alone(Session session) {
        session.compareAfterLongWarmUp(trials(session.freshStage(), 1, Traffic.SPREAD));
    }

    /** Every fiftieth member clicks twice, so that no batch can presume its likes new. Only first clicks are counted. */
    static void withRepeats(Session session) {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, Traffic.HOT);
        session.compareBriefly(lane -> {
            Likes<Object> likes = stage.application().likes(lane);
            return ledger.trial(Session.CALLERS, (member, post) -> {
                boolean changed = likes.like(member, post);
                if ((Long) member % REPEATS_ONE_IN == 0) {
                    WrongResultException.check("Whether a repeated like is new", false, likes.like(member, post));
                }
                return changed;
            });
        });
    }

    static Consumer<Session> with(Ids<?> ids) {
        return session -> {
            try (Stage stage = new Stage(session.stage().database().server(), ids)) {
                session.compareNewcomers(trials(stage.seed(Stage.USUAL_LIKES), Session.CALLERS, Traffic.SPREAD));
            }
        };
    }

    static void farAway(Session session) {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, Traffic.SPREAD);
        try (FaultProxy proxy = stage.database().proxy();
                Application distant = new Application(through(proxy, stage.database()), Ids.LONGS)) {
            proxy.latency(Duration.ofMillis(1));
            session.compareNewcomers(lane -> {
                Trial trial = ledger.trial(Session.CALLERS, distant.likes(lane));
                return length -> {
                    long before = proxy.roundTrips();
                    Round round = trial.run(length);
                    double each = (double) (proxy.roundTrips() - before) / round.calls();
                    session.fact("Round trips for each like: " + lane.label(), "%.2f", each);
                    return round;
                };
            });
        }
    }

    static Function<Lane, Trial> trials(Stage stage, int callers, Traffic traffic) {
        Ledger ledger = new Ledger(stage, traffic);
        return lane -> ledger.trial(callers, stage.application().likes(lane));
    }

    /** The proxy's own URL also turns prepared statements off, so only its address is taken. */
    private static String through(FaultProxy proxy, DevDatabase database) {
        return database.url().replace(address(database.url()), address(proxy.url()));
    }

    private static String address(String jdbcUrl) {
        return URI.create(jdbcUrl.substring("jdbc:".length())).getAuthority();
    }
}
