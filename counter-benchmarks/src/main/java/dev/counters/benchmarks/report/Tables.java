package dev.counters.benchmarks.report;

import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.method.Score;
import dev.counters.benchmarks.workloads.Target;
import dev.counters.benchmarks.workloads.Workload;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Figures and ratios as Markdown. */
public final class Tables {

    private Tables() {}

    /** One workload's figures and ratios. */
    public static String of(Workload workload, Measurement measurement) {
        return figures(measurement) + "\n" + ratios(List.of(workload), any -> Optional.of(measurement));
    }

    /** What JMH measured. */
    public static String of(Results.InProcess costs) {
        Table table = new Table(1, "Benchmark", "ns for each call");
        costs.costs().forEach(cost -> table.add(List.of(cost.name(), format("%,d ± %,d", cost.nanos(), cost.error()))));
        return table.toString();
    }

    static String figures(Measurement measurement) {
        Table table = new Table(1, "Contender", "Calls a second", "Worst and best round", "p50 ms", "p99 ms");
        StringBuilder notes = new StringBuilder();
        for (Score score : measurement.scores()) {
            if (score.failure() == null) {
                table.add(List.of(
                        score.contender(),
                        rate(score.rate()),
                        rate(score.lowest()) + " to " + rate(score.highest()),
                        format("%,.2f", score.p50() / 1e3),
                        format("%,.2f", score.p99() / 1e3)));
            } else {
                notes.append(format(
                        "- **%s failed.** %s\n",
                        score.contender(), score.failure().replaceAll("\\s+", " ")));
            }
        }
        measurement.facts().forEach((name, value) -> notes.append(format("- %s: %s\n", name, value)));
        return table + (notes.isEmpty() ? "" : "\n" + notes);
    }

    /** Each target beside the ratio that each interface reached. */
    static String ratios(List<Workload> workloads, Function<Workload, Optional<Measurement>> measured) {
        Table table = new Table(2, "Workload", "Target", "JDBC", "JPA", "MyBatis", "Starter");
        for (Workload workload : workloads) {
            List<Score> scores =
                    measured.apply(workload).map(Measurement::scores).orElse(List.of());
            String title = workload.title();
            for (Target target : workload.targets()) {
                List<String> cells = new ArrayList<>(List.of(title, target.text()));
                Contender.LIBRARY.forEach(contender -> cells.add(target.subjects().stream()
                        .filter(subject -> subject.contender() == contender)
                        .map(subject -> verdict(target, subject, scores))
                        .findFirst()
                        .orElse("")));
                table.add(cells);
                title = "";
            }
        }
        return table.toString();
    }

    /** Rounded down, so that a miss never reads as its target. */
    static String ratio(double ratio) {
        return ratio(ratio, 0);
    }

    /** With as many more digits as it takes to show that the ratio reaches {@code least}, which it must. */
    private static String ratio(double ratio, double least) {
        for (int digits = ratio < 10 ? 2 : 3; ; digits++) {
            BigDecimal shown = BigDecimal.valueOf(ratio).round(new MathContext(digits, RoundingMode.DOWN));
            if (shown.doubleValue() >= least) {
                return shown.toPlainString() + "×";
            }
        }
    }

    static String rate(double rate) {
        return format(rate < 100 ? "%.1f" : "%,.0f", rate);
    }

    private static String verdict(Target target, Lane subject, List<Score> scores) {
        boolean failed =
                scores.stream().anyMatch(score -> score.contender().equals(subject.label()) && score.failure() != null);
        return target.ratio(subject, scores)
                .map(ratio -> ratio >= target.factor()
                        ? ratio(ratio, target.factor()) + " met"
                        : "**" + ratio(ratio) + " missed**")
                .orElse(failed ? "**failed**" : "no figure");
    }

    private static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
