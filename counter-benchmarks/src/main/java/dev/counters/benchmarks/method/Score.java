package dev.counters.benchmarks.method;

import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one contender achieved at one workload: the medians of its rounds, or the reason why it has none.
 *
 * @param contender its name
 * @param rate calls a second
 * @param lowest the rate of its worst round
 * @param highest the rate of its best round
 * @param p50 median latency, in microseconds
 * @param p99 the 99th percentile of latency, in microseconds
 * @param failure what went wrong, or null
 */
public record Score(
        String contender,
        double rate,
        double lowest,
        double highest,
        long p50,
        long p99,
        @Nullable String failure) {

    /** The medians of the rounds. */
    public static Score of(String contender, List<Round> rounds) {
        double[] rates = sorted(rounds, Round::rate);
        return new Score(
                contender,
                tenths(median(rates)),
                tenths(rates[0]),
                tenths(rates[rates.length - 1]),
                percentile(rounds, 50),
                percentile(rounds, 99),
                null);
    }

    static Score failed(String contender, RuntimeException cause) {
        return new Score(contender, 0, 0, 0, 0, 0, Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    }

    private static long percentile(List<Round> rounds, double percentile) {
        return Math.round(median(sorted(rounds, round -> round.micros().getValueAtPercentile(percentile))));
    }

    private static double[] sorted(List<Round> rounds, ToDoubleFunction<Round> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray();
    }

    private static double median(double[] sorted) {
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }

    private static double tenths(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
