package dev.counters.benchmarks;

import dev.counters.benchmarks.method.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.time.Duration;
import java.util.Locale;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;

/** Flight recordings, each of one long untimed round. */
final class Profiler {

    private Profiler() {}

    static void record(Trial trial, Duration length, Path directory, String name) {
        String file = String.join("-", name.toLowerCase(Locale.ROOT).split("[^a-z0-9]+")) + ".jfr";
        try (Recording recording = new Recording(Configuration.getConfiguration("profile"))) {
            recording.start();
            trial.run(length);
            recording.dump(Files.createDirectories(directory).resolve(file));
        } catch (IOException | ParseException e) {
            throw new IllegalStateException("Could not record " + directory.resolve(file), e);
        }
    }
}
