package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.method.Score;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A ratio that this library should reach.
 *
 * @param text how the tables put it
 * @param measure what is compared
 * @param factor the least ratio that meets it
 * @param subjects the library's lanes that it is asked of
 * @param rivals for each subject, the lanes whose best it is compared with
 */
public record Target(
        String text, Measure measure, double factor, List<Lane> subjects, Function<Lane, List<Lane>> rivals) {

    /** What is compared. A higher ratio is always better for the library. */
    public enum Measure {
        /** The subject's rate over the rival's. */
        RATE,
        /** The rival's p99 over the subject's. */
        P99
    }

    /** So many times the rate of the fastest rival. */
    static Target rate(double factor, String ofWhat, List<Lane> subjects, List<Lane> rivals) {
        String times = BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString();
        return new Target(times + "× " + ofWhat, Measure.RATE, factor, subjects, subject -> rivals);
    }

    /** A share of the rate that each subject has in its plain lane. */
    static Target keepsPace(String text, double factor, List<Lane> subjects) {
        return new Target(text, Measure.RATE, factor, subjects, subject -> List.of(subject.plain()));
    }

    /** The subject's ratio to its best rival. It is empty if the subject or any rival has no figure. */
    public Optional<Double> ratio(Lane subject, List<Score> scores) {
        Optional<Score> own = figure(subject, scores);
        List<Optional<Score>> others = rivals.apply(subject).stream()
                .map(rival -> figure(rival, scores))
                .toList();
        if (own.isEmpty() || others.contains(Optional.<Score>empty())) {
            return Optional.empty();
        }
        return others.stream()
                .map(Optional::orElseThrow)
                .map(other -> measure == Measure.RATE
                        ? own.get().rate() / other.rate()
                        : (double) other.p99() / own.get().p99())
                .min(Comparator.naturalOrder());
    }

    /** The lane's score, unless it failed or did not run. */
    public static Optional<Score> figure(Lane lane, List<Score> scores) {
        return scores.stream()
                .filter(score -> score.contender().equals(lane.label()) && score.failure() == null)
                .findFirst();
    }
}
