package dev.counters.examples.support;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A main class in a process of its own, on this JVM's class path. Its output is shown under its name. */
public final class ChildJvm implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final String name;
    private final Process process;
    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();

    /** Starts the process, which ends with this JVM at the latest. */
    public ChildJvm(String name, Class<?> main, String... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // The process is short-lived, so it favours start-up over peak speed.
        List<String> command =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", main.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));

        this.name = name;
        this.process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
        new Thread(this::relayOutput, name + "-output").start();
    }

    /** Waits for the next line of output in which the pattern is found, and returns the match. */
    public Matcher awaitLine(Pattern pattern) throws InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while ((process.isAlive() || !unread.isEmpty()) && Instant.now().isBefore(deadline)) {
            String line = unread.poll(100, TimeUnit.MILLISECONDS);
            if (line != null) {
                Matcher match = pattern.matcher(line);
                if (match.find()) {
                    return match;
                }
            }
        }
        throw new IllegalStateException(name + " never printed \"" + pattern + "\": see its output above");
    }

    /** Ends the process with SIGKILL, so that it can tidy nothing up, and waits until it is gone. */
    public void kill() {
        // Process.destroyForcibly would also close the output under its reader.
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    private void relayOutput() {
        process.inputReader().lines().forEach(line -> {
            System.out.println("  [" + name + "] " + line);
            unread.add(line);
        });
    }
}
