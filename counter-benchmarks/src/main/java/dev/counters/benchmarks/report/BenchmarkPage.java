package dev.counters.benchmarks.report;

import dev.counters.benchmarks.method.Score;
import dev.counters.benchmarks.workloads.Catalog;
import dev.counters.benchmarks.workloads.Target;
import dev.counters.benchmarks.workloads.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rewrites the parts of the page that stand between {@code <!-- name -->} and {@code <!-- /name -->}. */
public final class BenchmarkPage {

    private static final String NOTHING = "Nothing has been measured yet.\n";
    private static final List<String> CEILINGS = List.of("hot", "three-jvms", "spread", "callers-512", "submit");

    private final Results results;

    /** A page of these results. */
    public BenchmarkPage(Results results) {
        this.results = results;
    }

    /** Regenerates the page's tables, and the chart beside it, which has the page's name. */
    public void regenerate(Path page) throws IOException {
        Map<String, String> parts = Map.of(
                "chart", chart(page),
                "hardware", hardware(),
                "targets", forEachDatabase(database -> ratios(database, Catalog.TARGETS)),
                "shapes", forEachDatabase(database -> ratios(database, Catalog.SHAPES)),
                "losses", forEachDatabase(this::losses),
                "ceiling", ceiling(),
                "in-process", results.loadInProcess().map(Tables::of).orElse(NOTHING),
                "figures", forEachDatabase(this::figures));
        String text = Files.readString(page).replace("\r\n", "\n");
        for (Map.Entry<String, String> part : parts.entrySet()) {
            text = replace(page, text, part.getKey(), part.getValue());
        }
        Files.writeString(page, text);
    }

    private String chart(Path page) throws IOException {
        String file = page.getFileName().toString().replaceFirst("(\\.md)?$", ".png");
        return Chart.draw(results, page.resolveSibling(file))
                ? "![Likes a second on one hot post, for this library and each rival](" + file + ")\n"
                : NOTHING;
    }

    private String hardware() {
        Set<String> setups = new LinkedHashSet<>();
        for (Database database : Database.values()) {
            measured(database)
                    .values()
                    .forEach(m -> setups.add("- %s on %s. Medians of %d rounds of %d ms.\n"
                            .formatted(m.server(), m.machine(), m.rounds(), m.roundMillis())));
        }
        return setups.isEmpty() ? NOTHING : String.join("", setups);
    }

    private String ratios(Database database, List<Workload> workloads) {
        return Tables.ratios(workloads, workload -> results.load(database, workload));
    }

    /** Every workload in which the fastest rival outran one of the library's lanes. */
    private String losses(Database database) {
        Table table = new Table(3, "Workload", "Winner", "This library's share of its rate");
        measured(database)
                .forEach((workload, measurement) -> fastest(workload, measurement, false)
                        .ifPresent(winner -> {
                            String slower = scores(workload, measurement, true)
                                    .filter(score -> score.rate() < winner.rate())
                                    .map(score -> score.contender().replace("Counters, ", "") + " "
                                            + Tables.ratio(score.rate() / winner.rate()))
                                    .collect(Collectors.joining(", "));
                            if (!slower.isEmpty()) {
                                table.add(List.of(workload.title(), winner.contender(), slower));
                            }
                        }));
        return table.toString();
    }

    private String ceiling() {
        Table table = new Table(1, "Likes a second, by the fastest interface", "PostgreSQL", "MariaDB");
        for (String name : CEILINGS) {
            Workload workload = Catalog.named(name).get(0);
            List<String> cells = new ArrayList<>(List.of(workload.title()));
            for (Database database : Database.values()) {
                cells.add(results.load(database, workload)
                        .flatMap(measurement -> fastest(workload, measurement, true))
                        .map(score -> Tables.rate(score.rate()))
                        .orElse("no figure"));
            }
            table.add(cells);
        }
        return table.toString();
    }

    private String figures(Database database) {
        return measured(database).entrySet().stream()
                .map(entry -> "#### %s\n\n%s".formatted(entry.getKey().title(), Tables.figures(entry.getValue())))
                .collect(Collectors.joining("\n"));
    }

    private String forEachDatabase(Function<Database, String> part) {
        String text = Stream.of(Database.values())
                .filter(database -> !measured(database).isEmpty())
                .map(database -> "### " + database.label() + "\n\n" + part.apply(database))
                .collect(Collectors.joining("\n"));
        return text.isEmpty() ? NOTHING : text;
    }

    private Map<Workload, Measurement> measured(Database database) {
        Map<Workload, Measurement> measured = new LinkedHashMap<>();
        Catalog.ALL.forEach(workload -> results.load(database, workload).ifPresent(m -> measured.put(workload, m)));
        return measured;
    }

    private static Optional<Score> fastest(Workload workload, Measurement measurement, boolean library) {
        return scores(workload, measurement, library).max(Comparator.comparingDouble(Score::rate));
    }

    private static Stream<Score> scores(Workload workload, Measurement measurement, boolean library) {
        return workload.lanes().stream()
                .filter(lane -> lane.contender().isLibrary() == library)
                .flatMap(lane -> Target.figure(lane, measurement.scores()).stream());
    }

    private static String replace(Path page, String text, String name, String content) {
        String opening = "<!-- " + name + " -->";
        String closing = "<!-- /" + name + " -->";
        int from = text.indexOf(opening);
        int to = text.indexOf(closing);
        if (from < 0 || to < from) {
            throw new IllegalArgumentException(page + " needs the line " + opening + " and, after it, " + closing);
        }
        return text.substring(0, from) + opening + "\n\n" + content + "\n" + text.substring(to);
    }
}
