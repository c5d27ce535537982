package dev.counters.benchmarks;

import dev.counters.benchmarks.inprocess.InProcessCosts;
import dev.counters.benchmarks.report.BenchmarkPage;
import dev.counters.benchmarks.report.Machine;
import dev.counters.benchmarks.report.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Measures this library beside what people write today, and publishes the figures. */
@Command(
        name = "benchmarks",
        description = "Measures this library beside what people write today. Run it from the project's root.",
        subcommands = RunCommand.class,
        scope = ScopeType.INHERIT,
        showDefaultValues = true,
        sortOptions = false,
        usageHelpAutoWidth = true)
public final class Benchmarks {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    private boolean help;

    @Option(names = "--results", scope = ScopeType.INHERIT, paramLabel = "DIR", description = "Where figures are kept.")
    private Path results = Path.of("counter-benchmarks", "results");

    private Benchmarks() {}

    /** Exits with 1 if a contender failed or gave a wrong result, and with 2 for a wrong command line. */
    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Benchmarks()).setCaseInsensitiveEnumValuesAllowed(true);
    }

    Results results() {
        return new Results(results);
    }

    @Command(name = "report", description = "Regenerates the page's tables and its chart from the stored figures.")
    void report(
            @Option(
                            names = "--page",
                            defaultValue = "docs/benchmarks.md",
                            paramLabel = "FILE",
                            description = "The page.")
                    Path page)
            throws IOException {
        new BenchmarkPage(results()).regenerate(page);
    }

    @Command(name = "in-process", description = "Measures the library's own costs with JMH, and stores them.")
    void inProcess() throws RunnerException {
        var options = new OptionsBuilder()
                .include(InProcessCosts.class.getName())
                .shouldFailOnError(true)
                .build();
        List<Results.Cost> costs = new Runner(options)
                .run().stream()
                        .map(run -> run.getPrimaryResult())
                        .map(mean -> new Results.Cost(
                                mean.getLabel(), Math.round(mean.getScore()), Math.round(mean.getScoreError())))
                        .toList();
        results().save(new Results.InProcess(Machine.describe(), costs));
    }
}
