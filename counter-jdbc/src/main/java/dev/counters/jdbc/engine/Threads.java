package dev.counters.jdbc.engine;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** The port's own threads. */
final class Threads {

    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private Threads() {}

    /** Daemons that inherit nothing from whichever caller happens to start them, least of all its tenant. */
    static ThreadFactory named(String job) {
        return work -> {
            Thread thread = new Thread(null, work, "counters-" + job, 0, false);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Lets running work finish for a moment, and then interrupts it. */
    static void stop(ExecutorService threads) {
        threads.shutdown();
        try {
            if (!threads.awaitTermination(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                threads.shutdownNow();
            }
        } catch (InterruptedException e) {
            threads.shutdownNow();
            Thread.currentThread().interrupt();
        }
    }
}
