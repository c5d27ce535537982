package dev.counters.benchmarks.stage;

import dev.counters.benchmarks.contenders.Application;
import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.contenders.Library;
import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Likes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A second JVM with the contenders on a pool of its own, and a heap of {@value #HEAP_MEGABYTES} MB. It takes one
 * request to a line, answers each with a line, and ends when its input does.
 */
public final class OtherJvm implements AutoCloseable {

    /** The limit on its heap. */
    public static final int HEAP_MEGABYTES = 128;

    private static final String FAILED = "failed ";

    private final Process process;
    private final PrintWriter requests;
    private final BufferedReader answers;

    /** Starts it on the stage's database. */
    public OtherJvm(Stage stage) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(java, "-Xmx" + HEAP_MEGABYTES + "m", OtherJvm.class.getName());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        try {
            process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        requests = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
        answers = process.inputReader(StandardCharsets.UTF_8);
        requests.println(stage.database().url());
    }

    /** Has it give the hot likes numbered {@code first}, {@code first + step} and so on. The result waits for them. */
    public Supplier<Round> like(Contender contender, int callers, Duration length, long first, int step) {
        return ask("like", contender, callers, length, first, step);
    }

    /** Has it audit the likes, and check that it finds this many wrong counts. */
    public Round audit(Contender contender, Duration length, long drifted) {
        return ask("audit", contender, 1, length, drifted).get();
    }

    @Override
    public void close() {
        requests.close();
        process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join().destroyForcibly();
    }

    private Supplier<Round> ask(Object... words) {
        requests.println(Stream.of(words).map(Object::toString).collect(Collectors.joining(" ")));
        return () -> {
            try {
                String answer = Objects.requireNonNullElse(answers.readLine(), FAILED + "and ended");
                if (answer.startsWith(FAILED)) {
                    throw new IllegalStateException("The other JVM " + answer);
                }
                return Round.fromLine(answer);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    /** The other JVM's side. Its first line of input is the database's URL. */
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (Application application = new Application(Objects.requireNonNull(input.readLine()), Ids.LONGS)) {
            input.lines().forEach(request -> System.out.println(answer(application, request.split(" "))));
        }
    }

    private static String answer(Application application, String[] words) {
        Lane lane = Lane.of(Contender.valueOf(words[1]));
        long number = Long.parseLong(words[4]);
        try {
            LongConsumer call = words[0].equals("like")
                    ? liking(application.likes(lane), number, Integer.parseInt(words[5]))
                    : auditing(application.library(lane), number);
            return Load.ofCallers(Integer.parseInt(words[2]), Duration.parse(words[3]), call)
                    .toLine();
        } catch (RuntimeException e) {
            return FAILED + "with " + e.toString().replaceAll("\\s+", " ");
        }
    }

    private static LongConsumer liking(Likes<Object> likes, long first, int step) {
        return call -> Traffic.HOT.like(likes, Ids.LONGS, first + call * step);
    }

    private static LongConsumer auditing(Library library, long drifted) {
        return call -> {
            var report = library.likes().audit();
            WrongResultException.check("The number of counts checked", (long) Stage.POSTS, report.checked());
            WrongResultException.check("The number of wrong counts found", drifted, report.wrong());
        };
    }
}
