package dev.counters.benchmarks.method;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Contenders are warmed, and then take turns, so that whatever drifts during a run touches them all alike. One that
 * fails a call or a check, in any round, drops out with no figure.
 *
 * @param warmUp what each gets first
 * @param round the length of a turn
 * @param rounds how many turns each takes
 */
public record Turns(WarmUp warmUp, Duration round, int rounds) {

    private static final System.Logger LOG = System.getLogger(Turns.class.getName());

    /** Scores the named trials, in the order given. */
    public List<Score> compare(Map<String, Trial> trials) {
        Map<String, Score> failed = new HashMap<>();
        Map<String, List<Round>> timed = new HashMap<>();
        List<String> order = new ArrayList<>(trials.keySet());
        for (int turn = 0; turn <= rounds; turn++) {
            for (String name : List.copyOf(order)) {
                Trial trial = Objects.requireNonNull(trials.get(name));
                try {
                    if (turn == 0) {
                        warmUp.run(trial);
                    } else {
                        timed.computeIfAbsent(name, unused -> new ArrayList<>()).add(trial.run(round));
                    }
                } catch (RuntimeException e) {
                    LOG.log(Level.WARNING, name + " drops out", e);
                    failed.put(name, Score.failed(name, e));
                    order.remove(name);
                }
            }
            // So that nobody always inherits the same neighbour's background work.
            Collections.reverse(order);
        }
        return trials.keySet().stream()
                .map(name -> failed.containsKey(name)
                        ? failed.get(name)
                        : Score.of(name, Objects.requireNonNull(timed.get(name))))
                .toList();
    }

    /** The same, with rounds half as long. */
    public Turns halved() {
        Duration half = warmUp.round().dividedBy(2);
        return new Turns(
                new WarmUp(half, warmUp.least(), warmUp.most(), warmUp.millisCompiling()), round.dividedBy(2), rounds);
    }

    /** The same, after another warm-up. */
    public Turns after(WarmUp other) {
        return new Turns(other, round, rounds);
    }
}
