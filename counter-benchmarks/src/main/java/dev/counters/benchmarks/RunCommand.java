package dev.counters.benchmarks;

import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.Turns;
import dev.counters.benchmarks.method.WarmUp;
import dev.counters.benchmarks.report.Database;
import dev.counters.benchmarks.report.Machine;
import dev.counters.benchmarks.report.Measurement;
import dev.counters.benchmarks.report.Tables;
import dev.counters.benchmarks.stage.Peers;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.workloads.Catalog;
import dev.counters.benchmarks.workloads.Liking;
import dev.counters.benchmarks.workloads.Session;
import dev.counters.benchmarks.workloads.Workload;
import dev.counters.recipes.Ids;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Runs workloads on real databases, all in this JVM so that nothing is warmed twice. */
@Command(
        name = "run",
        description = {
            "Runs workloads, prints their figures and stores each as it ends.",
            "Figures are stored only if all of a workload's contenders ran, warm, for at least five rounds."
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunCommand implements Callable<Integer> {

    private static final System.Logger LOG = System.getLogger(RunCommand.class.getName());
    private static final int FEWEST_ROUNDS = 5;

    @Spec
    private CommandSpec spec;

    @ParentCommand
    private Benchmarks parent;

    @Option(
            names = {"-d", "--database"},
            split = ",",
            paramLabel = "NAME",
            description = "Which databases.")
    private List<Database> databases = List.of(Database.values());

    @Option(
            names = {"-w", "--workloads"},
            split = ",",
            paramLabel = "NAME",
            completionCandidates = WorkloadNames.class,
            description = "all, targets, shapes, or any of ${COMPLETION-CANDIDATES}.")
    private List<String> workloadNames = List.of("all");

    @Option(
            names = {"-c", "--contenders"},
            split = ",",
            paramLabel = "NAME",
            description = "Which contenders.")
    private List<Contender> contenders = List.of(Contender.values());

    @Option(names = "--round", paramLabel = "MS", description = "The length of a round, in milliseconds.")
    private int roundMillis = 500;

    @Option(names = "--rounds", paramLabel = "N", description = "How many timed rounds each contender gets.")
    private int rounds = FEWEST_ROUNDS;

    @Option(
            names = "--warm-up",
            paramLabel = "S",
            description = "The least that each contender is warmed at the start, in seconds. 0 turns all warming off.")
    private int warmUpSeconds = 4;

    @Option(names = "--soak", paramLabel = "S", description = "The length of the unbroken deferred run, in seconds.")
    private int soakSeconds = 60;

    @Option(
            names = "--record",
            paramLabel = "DIR",
            description = "Records each contender with Flight Recorder into this directory, after its timed rounds.")
    private @Nullable Path recordings;

    private final long start = System.nanoTime();
    private final Map<Database, Stage> stages = new EnumMap<>(Database.class);
    private boolean failed;

    /** Each workload runs on every database before the next starts, so that a run which is cut short has the first. */
    @Override
    public Integer call() {
        List<Workload> workloads = checkedWorkloads();
        try {
            databases.forEach(database -> stages.computeIfAbsent(database, unused -> prepare(database, workloads)));
            workloads.forEach(this::runOnEachDatabase);
        } finally {
            stages.values().forEach(Stage::close);
        }
        say(failed ? "Done, with failures" : "Done");
        return failed ? 1 : 0;
    }

    private List<Workload> checkedWorkloads() {
        if (roundMillis < 1 || rounds < 1 || soakSeconds < 1 || warmUpSeconds < 0) {
            throw new ParameterException(
                    spec.commandLine(), "--round, --rounds and --soak must be at least 1, and --warm-up at least 0");
        }
        try {
            return workloadNames.stream()
                    .flatMap(name -> Catalog.named(name).stream())
                    .filter(workload -> !lanes(workload).isEmpty())
                    .distinct()
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    /** On a second database only the driver and the dialect are cold. */
    private Stage prepare(Database database, List<Workload> workloads) {
        say("Starting " + database.label());
        Stage stage = new Stage(database.server(), Ids.LONGS);
        if (warmUpSeconds > 0) {
            int least = Math.max(2, stages.isEmpty() ? 2 * warmUpSeconds : warmUpSeconds / 2);
            WarmUp warmUp = new WarmUp(Duration.ofMillis(500), least, 4 * least);
            Function<Lane, Trial> trialOf = Liking.warming(stage);
            workloads.stream()
                    .flatMap(workload -> lanes(workload).stream().map(Lane::plain))
                    .filter(lane -> lane.contender() != Contender.LIMIT)
                    .distinct()
                    .forEach(lane -> attempt("Warming " + lane.label(), () -> {
                        int taken = warmUp.run(trialOf.apply(lane));
                        say("Warmed " + lane.label() + " in " + taken + " rounds");
                    }));
        }
        return stage;
    }

    private void runOnEachDatabase(Workload workload) {
        try (Peers peers = new Peers()) {
            stages.forEach((database, stage) -> run(workload, database, stage, peers));
        }
    }

    private void run(Workload workload, Database database, Stage stage, Peers peers) {
        String name = workload.name() + " on " + database.label();
        say("Running " + name);
        Duration round = Duration.ofMillis(roundMillis);
        Turns turns = new Turns(new WarmUp(round.dividedBy(2), warmUpSeconds > 0 ? 2 : 0, 10), round, rounds);
        Duration soak = Duration.ofSeconds(soakSeconds);
        Session session = new Session(stage, peers, lanes(workload), turns, soak, (lane, trial) -> {
            if (recordings != null) {
                String file = String.join(" ", database.key(), workload.name(), lane.label());
                Profiler.record(trial, round.multipliedBy(rounds), recordings, file);
            }
        });
        attempt(name, () -> {
            workload.procedure().accept(session);
            Measurement measurement = new Measurement(
                    stage.serverVersion(), Machine.describe(), rounds, roundMillis, session.scores(), session.facts());
            failed |= session.scores().stream().anyMatch(score -> score.failure() != null);
            spec.commandLine().getOut().println("\n" + Tables.of(workload, measurement));
            if (rounds >= FEWEST_ROUNDS && warmUpSeconds > 0 && lanes(workload).equals(workload.lanes())) {
                parent.results().save(database, workload, measurement);
            }
        });
        stage.application().stopVariants();
    }

    private List<Lane> lanes(Workload workload) {
        return workload.lanes().stream()
                .filter(lane -> contenders.contains(lane.contender()))
                .toList();
    }

    private void attempt(String what, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            failed = true;
            LOG.log(Level.WARNING, what + " failed", e);
        }
    }

    private void say(String progress) {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        spec.commandLine().getOut().printf("[%d:%02d] %s%n", elapsed.toMinutes(), elapsed.toSecondsPart(), progress);
    }

    static final class WorkloadNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.ALL.stream().map(Workload::name).iterator();
        }
    }
}
