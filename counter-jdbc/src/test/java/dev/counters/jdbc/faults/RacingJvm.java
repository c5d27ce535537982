package dev.counters.jdbc.faults;

import dev.counters.testkit.CallerTransaction;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Scanner;
import java.util.stream.LongStream;

/** Makes the calls of each range of members that it is given, and reports every answer as soon as it has it. */
final class RacingJvm {
    static final String IDLE = "idle";

    private RacingJvm() {}

    /** Takes a JDBC URL, and whether counts are deferred. If they are, a third of the calls join a transaction. */
    public static void main(String[] arguments) {
        boolean deferred = Boolean.parseBoolean(arguments[1]);
        try (App app = new App(arguments[0], App.PATIENT, deferred)) {
            Scanner ranges = new Scanner(System.in, StandardCharsets.UTF_8);
            System.out.println(IDLE);
            while (ranges.hasNext()) {
                List<Call> calls = LongStream.rangeClosed(ranges.nextLong(), ranges.nextLong())
                        .mapToObj(Call::new)
                        .toList();
                Callers.race(6, calls, call -> {
                    boolean joins = deferred && call.member() % 9 < 3;
                    Told told = Told.by(joins ? () -> applyJoined(app, call) : () -> app.counters.apply(call.set()));
                    System.out.println(call.member() + " " + told);
                    return told;
                });
                System.out.println(IDLE);
            }
        }
    }

    private static void applyJoined(App app, Call call) {
        try (CallerTransaction transaction = app.begin()) {
            app.counters.within(transaction.port()).apply(call.set());
            transaction.commit();
        }
    }
}
