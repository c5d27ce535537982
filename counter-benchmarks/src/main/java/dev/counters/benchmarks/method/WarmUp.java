package dev.counters.benchmarks.method;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Runs a trial until it is steady: its last round was little faster than any before it, and the JIT compiler was all
 * but idle meanwhile.
 *
 * @param round the length of each round
 * @param least the fewest rounds, at least 2, or 0 for no warm-up
 * @param most the most rounds
 * @param millisCompiling how long the compilers that matter have worked so far
 */
public record WarmUp(Duration round, int least, int most, LongSupplier millisCompiling) {

    private static final double MOST_GAIN = 1.15;
    private static final double MOST_COMPILING = 0.15;

    /** One that watches this JVM's compiler. */
    public WarmUp(Duration round, int least, int most) {
        this(round, least, most, WarmUp::millisCompilingHere);
    }

    /** The same, with so many times the rounds. */
    public WarmUp times(int factor) {
        return new WarmUp(round, factor * least, factor * most, millisCompiling);
    }

    /** Returns how many rounds it took. */
    public int run(Trial trial) {
        double best = 0;
        int rounds = 0;
        boolean steady = least == 0;
        while (rounds < least || (!steady && rounds < most)) {
            long compiledBefore = millisCompiling.getAsLong();
            long start = System.nanoTime();
            double rate = trial.run(round).rate();
            double compiling = (millisCompiling.getAsLong() - compiledBefore) * 1e6 / (System.nanoTime() - start);
            steady = rate <= best * MOST_GAIN && compiling <= MOST_COMPILING;
            best = Math.max(best, rate);
            rounds++;
        }
        return rounds;
    }

    /** How long this JVM's compiler has worked so far. */
    public static long millisCompilingHere() {
        return ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
    }
}
