package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.contenders.Lane;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * One thing to measure.
 *
 * @param name its name on the command line and in the results directory
 * @param title its name in tables
 * @param targets what the library should reach
 * @param others lanes that run for comparison, though no target names them
 * @param procedure runs it
 */
public record Workload(
        String name, String title, List<Target> targets, List<Lane> others, Consumer<Session> procedure) {

    static Workload of(String name, String title, Consumer<Session> procedure, Target... targets) {
        return new Workload(name, title, List.of(targets), List.of(), procedure);
    }

    Workload beside(Contender other) {
        return new Workload(name, title, targets, List.of(Lane.of(other)), procedure);
    }

    /** Everyone who takes part. */
    public List<Lane> lanes() {
        Set<Lane> lanes = new TreeSet<>(Comparator.comparing(Lane::contender).thenComparing(Lane::variant));
        lanes.addAll(others);
        for (Target target : targets) {
            lanes.addAll(target.subjects());
            target.subjects().forEach(subject -> lanes.addAll(target.rivals().apply(subject)));
        }
        return List.copyOf(lanes);
    }
}
