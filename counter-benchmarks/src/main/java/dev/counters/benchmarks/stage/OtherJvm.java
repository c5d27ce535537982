package dev.counters.benchmarks.stage;

import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.method.Round;
import dev.counters.devservers.DevRedis;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another JVM, with the contenders on a pool of its own. Each method waits until {@link OtherJvmMain} has answered. */
public final class OtherJvm implements AutoCloseable {

    private final Process process;
    private final PrintWriter requests;
    private final BufferedReader answers;

    /** Starts it with an option that sizes its heap, and no database yet. */
    public OtherJvm(String heapOption) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(java, heapOption, OtherJvmMain.class.getName());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        try {
            process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        requests = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
        answers = process.inputReader(StandardCharsets.UTF_8);
    }

    /** Moves it to the stage's database, which has numeric ids. */
    public void connect(Stage stage) {
        ask("connect", stage.database().url());
    }

    /** Starts the contender, so that its first round begins as promptly as any other. */
    public void prepare(Contender contender) {
        if (contender == Contender.REDISSON_LOCK) {
            // It would otherwise start a Redis of its own, whose locks keep no other JVM out.
            ask("redis", DevRedis.sharedUrl());
        }
        ask("prepare", contender);
    }

    /** Has it give the likes numbered {@code first}, {@code first + step} and so on. */
    public Round like(Contender contender, int callers, Duration length, Traffic traffic, long first, int step) {
        return Round.fromLine(ask("like", contender, callers, length, traffic, first, step));
    }

    /** Has it audit the likes, and check that it finds this many wrong counts. */
    public Round audit(Contender contender, Duration length, long drifted) {
        return Round.fromLine(ask("audit", contender, 1, length, drifted));
    }

    /** How long its JIT compiler has worked so far. */
    public long millisCompiling() {
        return Long.parseLong(ask("compiling"));
    }

    @Override
    public void close() {
        requests.close();
        process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join().destroyForcibly();
    }

    private String ask(Object... words) {
        requests.println(Stream.of(words).map(Object::toString).collect(Collectors.joining(OtherJvmMain.SEPARATOR)));
        try {
            String answer = Objects.requireNonNullElse(answers.readLine(), OtherJvmMain.FAILED + "and ended");
            if (answer.startsWith(OtherJvmMain.FAILED)) {
                throw new IllegalStateException("The other JVM " + answer);
            }
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
