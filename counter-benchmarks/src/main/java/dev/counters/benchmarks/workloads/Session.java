package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.method.Score;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.Turns;
import dev.counters.benchmarks.stage.Peers;
import dev.counters.benchmarks.stage.Stage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** One workload's run on one database: what its procedure is given, and what it finds. */
public final class Session {

    /** How many threads call at once, unless a workload says otherwise. */
    static final int CALLERS = 32;

    private static final int LONG_WARM_UP = 5;

    private final Stage stage;
    private final Peers peers;
    private final List<Lane> lanes;
    private final Turns turns;
    private final Duration soak;
    private final BiConsumer<Lane, Trial> afterScoring;
    private final List<Score> scores = new ArrayList<>();
    private final Map<String, String> facts = new LinkedHashMap<>();

    /**
     * Prepares a run.
     *
     * @param stage one with numeric ids, whose likes the workload may replace
     * @param soak the length of an unbroken run
     * @param afterScoring is given each sound lane's trial once all are scored, and may run it again
     */
    public Session(
            Stage stage,
            Peers peers,
            List<Lane> lanes,
            Turns turns,
            Duration soak,
            BiConsumer<Lane, Trial> afterScoring) {
        this.stage = stage;
        this.peers = peers;
        this.lanes = lanes;
        this.turns = turns;
        this.soak = soak;
        this.afterScoring = afterScoring;
    }

    /** Each lane's score. */
    public List<Score> scores() {
        return List.copyOf(scores);
    }

    /** What else was measured, by name. */
    public Map<String, String> facts() {
        return new LinkedHashMap<>(facts);
    }

    Stage stage() {
        return stage;
    }

    /** The stage with its usual likes, and no others. */
    Stage freshStage() {
        return stage.seed(Stage.USUAL_LIKES);
    }

    Peers peers() {
        return peers;
    }

    List<Lane> lanes() {
        return lanes;
    }

    Turns turns() {
        return turns;
    }

    Duration soak() {
        return soak;
    }

    void compare(Function<Lane, Trial> trialOf) {
        compare(turns, lanes, trialOf);
    }

    /** With half-length rounds, for when there are many lanes. */
    void compareBriefly(Function<Lane, Trial> trialOf) {
        compare(turns.halved(), lanes, trialOf);
    }

    /** With half-length rounds after a full warm-up, for contenders that have only just been started. */
    void compareNewcomers(Function<Lane, Trial> trialOf) {
        compare(turns.halved().after(turns.warmUp()), lanes, trialOf);
    }

    /** For what the first warm-up does not reach: the code of reads and unbatched calls, or a table just filled. */
    void compareAfterLongWarmUp(Function<Lane, Trial> trialOf) {
        compare(turns.after(turns.warmUp().times(LONG_WARM_UP)), lanes, trialOf);
    }

    void compare(Turns how, List<Lane> who, Function<Lane, Trial> trialOf) {
        // A trial is made in its first turn, so that a contender which cannot start drops out like any other.
        Map<Lane, Trial> made = new HashMap<>();
        Map<String, Trial> trials = new LinkedHashMap<>();
        who.forEach(lane -> trials.put(
                lane.label(), length -> made.computeIfAbsent(lane, trialOf).run(length)));
        scores.addAll(how.compare(trials));
        who.stream()
                .filter(lane -> Target.figure(lane, scores).isPresent())
                .forEach(lane -> afterScoring.accept(lane, made.computeIfAbsent(lane, trialOf)));
    }

    void score(Score score) {
        scores.add(score);
    }

    void fact(String name, String format, Object... values) {
        facts.put(name, String.format(Locale.ROOT, format, values));
    }
}
