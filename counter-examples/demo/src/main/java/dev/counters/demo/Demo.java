package dev.counters.demo;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.NaiveStock;
import dev.counters.recipes.Schema;
import java.io.PrintWriter;
import java.sql.DatabaseMetaData;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogManager;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs the demo. It exits with 1 if the library got a count wrong or the demo could not run, and 2 on a bad option. */
@Command(
        name = "demo",
        sortOptions = false,
        showDefaultValues = true,
        customSynopsis = "mvn -q -Pdemo -Ddemo.args='[OPTIONS]'",
        description = "Runs this library beside the usual recipes, on a real database.")
public final class Demo implements Callable<Integer> {
    private static final int POOL_SIZE = 10;
    private static final int MOST_MEMBERS = 1_000_000;

    @Option(names = "--mariadb", description = "Use embedded MariaDB, not PostgreSQL.")
    private boolean mariaDb;

    @Option(
            names = "--url",
            paramLabel = "JDBC_URL",
            description = "Use your own PostgreSQL, MariaDB or MySQL database. Put the user and password in the URL."
                    + " The demo makes tables named recipe_*, touches no others, and drops them at the end.")
    private @Nullable String url;

    @Option(names = "--members", split = ",", paramLabel = "N", description = "The sizes of the crowds.")
    private List<Integer> members = List.of(100, 1_000, 10_000);

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "The warm-up, half of it for the recipes.")
    private int warmUpSeconds = 40;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    private final Crowd crowd = new Crowd();

    private Demo() {}

    /** The entry point. */
    public static void main(String[] args) {
        LogManager.getLogManager().reset();
        Demo demo = new Demo();
        CompletableFuture<Integer> status = new CompletableFuture<>();
        // On Ctrl-C, give the demo time to drop its tables.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            demo.crowd.disperse();
            status.completeOnTimeout(1, 20, TimeUnit.SECONDS).join();
        }));
        status.complete(commandLine(demo).execute(args));
        System.exit(status.join());
    }

    static int run(PrintWriter out, String... args) {
        return commandLine(new Demo()).setOut(out).setErr(out).execute(args);
    }

    private static CommandLine commandLine(Demo demo) {
        return new CommandLine(demo).setExecutionExceptionHandler((failure, line, parsed) -> {
            line.getErr().printf("%nThe demo stopped: %s%n", failure.getMessage());
            return 1;
        });
    }

    @Override
    public Integer call() {
        checkOptions();
        Screen screen = new Screen(spec.commandLine().getOut(), CommandLine.Help.Ansi.AUTO);
        if (url != null) {
            try (HikariDataSource pool = DevDatabase.poolAt(url, POOL_SIZE)) {
                return show(screen, pool, "your own server");
            }
        }
        DevServer server = mariaDb ? DevServer.MARIADB : DevServer.POSTGRESQL;
        screen.line("Starting " + (mariaDb ? "MariaDB" : "PostgreSQL") + " ...");
        try (DevDatabase database = server.newDatabase()) {
            return show(screen, database.pool(POOL_SIZE), server.isReplaced() ? "your own server" : "fsync on");
        }
    }

    private int show(Screen screen, DataSource pool, String serverNote) {
        List<Integer> sizes = members.stream().sorted().distinct().toList();
        int largest = sizes.get(sizes.size() - 1);
        String product = new Jdbc(pool).call(connection -> {
            DatabaseMetaData server = connection.getMetaData();
            return "%s %d.%d"
                    .formatted(
                            server.getDatabaseProductName(),
                            server.getDatabaseMajorVersion(),
                            server.getDatabaseMinorVersion());
        });
        refuseLibraryTables(pool);
        screen.line("%s, %s. %d threads share a pool of %d connections."
                .formatted(product, serverNote, Crowd.THREADS, POOL_SIZE));
        try (Schema schema = Schema.create(pool, Math.max(largest, HotPost.WARM_UP_MEMBERS), 1);
                Lineup lineup = new Lineup(pool, schema, screen)) {
            List<Lap> laps = new HotPost(crowd, screen).race(lineup, sizes, Duration.ofSeconds(warmUpSeconds));
            new Scoreboard(laps).print(screen);
            Scenes scenes = new Scenes(crowd, screen, schema, lineup.throughJpa());
            boolean right = laps.stream().noneMatch(Lap::isLibraryFault)
                    & scenes.doubleClick()
                    & scenes.mutualFollow()
                    & scenes.flashSale(new NaiveStock(pool), largest);
            screen.line("");
            screen.line(
                    right
                            ? screen.good("Every count that the library kept is exact.")
                            : screen.bad("The library got a count wrong."));
            return right ? 0 : 1;
        }
    }

    /** Every port purges and folds these tables when it finds them, and they are not the demo's to touch. */
    private static void refuseLibraryTables(DataSource pool) {
        for (String table : List.of("counter_once", "counter_delta")) {
            boolean exists = new Jdbc(pool)
                    .call(connection -> connection
                            .getMetaData()
                            .getTables(connection.getCatalog(), null, table, null)
                            .next());
            if (exists) {
                throw new IllegalStateException("this database has a table " + table
                        + ", which the library would clean up while the demo runs. Use another database.");
            }
        }
    }

    private void checkOptions() {
        if (members.isEmpty() || members.stream().anyMatch(size -> size < 1 || size > MOST_MEMBERS)) {
            throw new ParameterException(spec.commandLine(), "--members takes numbers from 1 to " + MOST_MEMBERS + ".");
        }
        if (warmUpSeconds < 0) {
            throw new ParameterException(spec.commandLine(), "--warm-up cannot be negative.");
        }
        if (url != null && mariaDb) {
            throw new ParameterException(spec.commandLine(), "Give --url or --mariadb, not both.");
        }
    }
}
