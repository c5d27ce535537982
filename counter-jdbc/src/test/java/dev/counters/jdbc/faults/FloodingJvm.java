package dev.counters.jdbc.faults;

import static dev.counters.testkit.Domain.STOCK;

import dev.counters.Counters;
import dev.counters.domain.Change;
import dev.counters.domain.Outcome;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.UnavailableException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.LongAdder;

/** Submits a million changes when told to, with default settings, and reports what became of them. */
final class FloodingJvm {
    static final int SUBMITS = 1_000_000;

    private FloodingJvm() {}

    /** Takes a JDBC URL. Each line of input starts the next step. */
    public static void main(String[] arguments) throws InterruptedException {
        try (App app = new App(arguments[0], Counters.Builder.DEFAULT_TIMEOUT)) {
            Scanner steps = new Scanner(System.in, StandardCharsets.UTF_8);
            System.out.println("ready");

            steps.nextLine();
            Map<String, LongAdder> errors = new ConcurrentHashMap<>();
            CountDownLatch unanswered = new CountDownLatch(SUBMITS);
            int answeredAtOnce = 0;
            for (int call = 0; call < SUBMITS; call++) {
                CompletableFuture<Outcome> answer = app.counters.submit(Change.add(STOCK, Call.PRODUCT, 1));
                answeredAtOnce += answer.isDone() ? 1 : 0;
                answer.whenComplete((outcome, error) -> {
                    errors.computeIfAbsent(nameOf(error), name -> new LongAdder())
                            .increment();
                    unanswered.countDown();
                });
            }
            unanswered.await();
            System.out.println(answeredAtOnce);
            for (Class<?> type : List.of(UnavailableException.class, OutcomeUnknownException.class)) {
                System.out.println(errors.getOrDefault(type.getName(), new LongAdder()));
            }

            steps.nextLine();
            System.out.println(Told.by(() -> app.counters.amount(STOCK).add(Call.PRODUCT, 1)));
        }
    }

    private static String nameOf(Throwable error) {
        Throwable cause = error instanceof CompletionException ? error.getCause() : error;
        return cause == null ? "none" : cause.getClass().getName();
    }
}
