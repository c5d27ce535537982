package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A place where threads stop until a test lets them on. */
final class Gate {

    private final Semaphore arrivals = new Semaphore(0);
    private final CompletableFuture<Void> opened = new CompletableFuture<>();

    /** Waits through interrupts, as a driver that is reading from a socket does. */
    void pass() {
        arrivals.release();
        opened.join();
    }

    void awaitArrival() throws InterruptedException {
        assertThat(arrivals.tryAcquire(30, TimeUnit.SECONDS))
                .as("a thread reached the gate")
                .isTrue();
    }

    void open() {
        opened.complete(null);
    }
}
