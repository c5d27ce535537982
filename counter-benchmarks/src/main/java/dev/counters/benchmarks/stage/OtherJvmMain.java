package dev.counters.benchmarks.stage;

import dev.counters.benchmarks.contenders.Application;
import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.contenders.Library;
import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.WarmUp;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Likes;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** What runs in an {@link OtherJvm}. It takes one request to a line, answers with a line, and ends when its input does. */
final class OtherJvmMain implements AutoCloseable {

    static final String SEPARATOR = "\t";
    static final String FAILED = "failed ";

    private @Nullable Application application;

    private OtherJvmMain() {}

    public static void main(String[] args) {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (OtherJvmMain main = new OtherJvmMain()) {
            input.lines().forEach(request -> System.out.println(main.answer(request.split(SEPARATOR))));
        }
    }

    @Override
    public void close() {
        if (application != null) {
            application.close();
            application = null;
        }
    }

    private String answer(String[] words) {
        try {
            return switch (words[0]) {
                case "like" -> round(words, liking(words));
                case "audit" -> round(words, auditing(words));
                case "compiling" -> Long.toString(WarmUp.millisCompilingHere());
                default -> setUp(words);
            };
        } catch (RuntimeException e) {
            return FAILED + "with " + e.toString().replaceAll("\\s+", " ");
        }
    }

    private String setUp(String[] words) {
        switch (words[0]) {
            case "connect" -> {
                close();
                application = new Application(words[1], Ids.LONGS);
            }
            case "redis" -> System.setProperty("counters.redis.url", words[1]);
            case "prepare" -> connected().likes(lane(words));
            default -> throw new IllegalArgumentException("There is no request '" + words[0] + "'");
        }
        return "done";
    }

    private LongConsumer liking(String[] words) {
        Likes<Object> likes = connected().likes(lane(words));
        Traffic traffic = Traffic.valueOf(words[4]);
        long first = Long.parseLong(words[5]);
        int step = Integer.parseInt(words[6]);
        return call -> traffic.like(likes, Ids.LONGS, first + call * step);
    }

    private LongConsumer auditing(String[] words) {
        Library library = connected().library(lane(words));
        long drifted = Long.parseLong(words[4]);
        return call -> {
            var report = library.likes().audit();
            WrongResultException.check("The number of counts checked", (long) Stage.POSTS, report.checked());
            WrongResultException.check("The number of wrong counts found", drifted, report.wrong());
        };
    }

    private Application connected() {
        return Objects.requireNonNull(application, "There is no database yet: connect first");
    }

    private static Lane lane(String[] words) {
        return Lane.of(Contender.valueOf(words[1]));
    }

    private static String round(String[] words, LongConsumer call) {
        return Load.ofCallers(Integer.parseInt(words[2]), Duration.parse(words[3]), call)
                .toLine();
    }
}
