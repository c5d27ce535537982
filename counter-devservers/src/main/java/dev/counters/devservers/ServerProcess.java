package dev.counters.devservers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A server's process and its directory. Neither outlives this JVM. */
final class ServerProcess implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);

    /**
     * Waits for its input to close, which happens however the JVM ends, and only after the application's shutdown hooks
     * have finished with the server.
     */
    private static final String WATCHDOG = """
            trap '' INT TERM HUP
            read -r _
            kill -s "$1" "$2"
            for _ in 1 2 3 4 5 6 7 8 9 10; do kill -0 "$2" && sleep 0.1; done
            rm -rf "$3"
            """;

    /**
     * How to run a server.
     *
     * @param stopSignal the signal that ends it at once and leaves nothing outside its directory
     * @param setting what replaces it if it cannot start
     */
    record Launch(List<String> command, Path directory, String stopSignal, BooleanSupplier ready, Setting setting) {}

    private final Launch launch;
    private Process server;
    private @Nullable Process watchdog;

    private ServerProcess(Launch launch) {
        this.launch = launch;
        this.server = spawn();
    }

    static ServerProcess start(Launch launch) {
        ServerProcess process = new ServerProcess(launch);
        if (Platform.current().isWindows()) {
            Runtime.getRuntime().addShutdownHook(new Thread(process::close));
        }
        process.awaitReady();
        return process;
    }

    /** Runs a program that prepares a data directory, to its end. */
    static void run(List<String> command, Path directory, String input, Setting setting) throws IOException {
        Path script = Files.writeString(directory.resolve("input"), input);
        Process process =
                logged(command, directory).redirectInput(script.toFile()).start();
        if (process.onExit().join().exitValue() != 0) {
            throw failure(directory, setting);
        }
    }

    String log() {
        return log(launch.directory());
    }

    void kill() {
        if (watchdog != null) {
            watchdog.toHandle().destroyForcibly();
        }
        List<ProcessHandle> children = server.descendants().toList();
        server.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        server.onExit().join();
    }

    void restart() {
        kill();
        // PostgreSQL refuses to start while a dying child of the old server still holds its shared memory.
        Waiting.until(START_LIMIT, "the server to restart", () -> {
            server = spawn();
            return becomesReady();
        });
    }

    @Override
    public void close() {
        if (watchdog == null || !server.isAlive()) {
            kill();
            FileUtils.deleteQuietly(launch.directory().toFile());
            return;
        }
        try {
            watchdog.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        watchdog.onExit().join();
        kill();
    }

    private Process spawn() {
        try {
            Process process =
                    logged(ownSession(launch.command()), launch.directory()).start();
            if (!Platform.current().isWindows()) {
                watch(process);
            }
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(launch.setting().advice(), e);
        }
    }

    private void watch(Process process) throws IOException {
        if (watchdog != null) {
            watchdog.toHandle().destroyForcibly();
        }
        String pid = Long.toString(process.pid());
        String directory = launch.directory().toString();
        watchdog = new ProcessBuilder(
                        ownSession(List.of("sh", "-c", WATCHDOG, "watchdog", launch.stopSignal(), pid, directory)))
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
    }

    private void awaitReady() {
        if (!becomesReady()) {
            IllegalStateException failure = failure(launch.directory(), launch.setting());
            close();
            throw failure;
        }
    }

    private boolean becomesReady() {
        Waiting.until(
                START_LIMIT,
                "the server in " + launch.directory(),
                () -> !server.isAlive() || launch.ready().getAsBoolean());
        return server.isAlive();
    }

    /** Keeps a terminal's Ctrl-C from reaching the server before the application has shut down. */
    private static List<String> ownSession(List<String> command) {
        return Platform.current().isLinux()
                ? Stream.concat(Stream.of("setsid"), command.stream()).toList()
                : command;
    }

    private static ProcessBuilder logged(List<String> command, Path directory) {
        return new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(directory.resolve("log").toFile()));
    }

    private static IllegalStateException failure(Path directory, Setting setting) {
        return new IllegalStateException(
                "The embedded server did not start. %s Its log:%n%s".formatted(setting.advice(), log(directory)));
    }

    private static String log(Path directory) {
        try {
            return new String(Files.readAllBytes(directory.resolve("log")), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
