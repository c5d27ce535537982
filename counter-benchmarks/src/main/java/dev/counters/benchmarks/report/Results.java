package dev.counters.benchmarks.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.reflect.TypeToken;
import dev.counters.benchmarks.workloads.Workload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One small file for each database and workload, so that a run replaces only what it measured.
 *
 * @param directory where the files are
 */
public record Results(Path directory) {

    private static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
    private static final TypeToken<Measurement> MEASUREMENT = TypeToken.get(Measurement.class);
    private static final TypeToken<InProcess> IN_PROCESS = TypeToken.get(InProcess.class);

    /**
     * What JMH measured.
     *
     * @param machine see {@link Machine}
     * @param costs one for each benchmark
     */
    public record InProcess(String machine, List<Cost> costs) {}

    /**
     * The time that one operation takes.
     *
     * @param name the benchmark and its parameters
     * @param nanos the mean
     * @param error half the width of its 99.9% confidence interval
     */
    public record Cost(String name, long nanos, long error) {}

    /** Replaces the workload's figures on the database. */
    public void save(Database database, Workload workload, Measurement measurement) {
        write(file(database, workload), measurement);
    }

    /** Replaces the in-process costs. */
    public void save(InProcess costs) {
        write(inProcessFile(), costs);
    }

    Optional<Measurement> load(Database database, Workload workload) {
        return read(file(database, workload), MEASUREMENT);
    }

    Optional<InProcess> loadInProcess() {
        return read(inProcessFile(), IN_PROCESS);
    }

    private Path file(Database database, Workload workload) {
        return directory.resolve(database.key()).resolve(workload.name() + ".json");
    }

    private Path inProcessFile() {
        return directory.resolve("in-process.json");
    }

    private static void write(Path file, Object content) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            Files.writeString(file, JSON.toJson(content) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> Optional<T> read(Path file, TypeToken<T> type) {
        try {
            return Files.exists(file) ? Optional.of(JSON.fromJson(Files.readString(file), type)) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
