package dev.counters.benchmarks.method;

import java.lang.management.ManagementFactory;
import java.time.Duration;

/**
 * Runs a trial until it is steady: its last round was little faster than any before it, and the JIT compiler was all
 * but idle meanwhile.
 *
 * @param round the length of each round
 * @param least the fewest rounds, at least 2, or 0 for no warm-up
 * @param most the most rounds
 */
public record WarmUp(Duration round, int least, int most) {

    private static final double MOST_GAIN = 1.15;
    private static final double MOST_COMPILING = 0.15;

    /** Returns how many rounds it took. */
    public int run(Trial trial) {
        double best = 0;
        int rounds = 0;
        boolean steady = least == 0;
        while (rounds < least || (!steady && rounds < most)) {
            long compiledBefore = millisCompiling();
            long start = System.nanoTime();
            double rate = trial.run(round).rate();
            double compiling = (millisCompiling() - compiledBefore) * 1e6 / (System.nanoTime() - start);
            steady = rate <= best * MOST_GAIN && compiling <= MOST_COMPILING;
            best = Math.max(best, rate);
            rounds++;
        }
        return rounds;
    }

    private static long millisCompiling() {
        return ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
    }
}
