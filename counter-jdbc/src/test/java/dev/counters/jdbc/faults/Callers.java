package dev.counters.jdbc.faults;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/** Threads that make calls. */
final class Callers {
    private Callers() {}

    /** Found by reflection, because the tests are compiled for Java 17. */
    static ThreadFactory virtualThreads() throws ReflectiveOperationException {
        Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
        return (ThreadFactory)
                Class.forName("java.lang.Thread$Builder").getMethod("factory").invoke(builder);
    }

    /** Makes the calls from so many threads, and returns their answers in order. */
    static <C, T> List<T> race(int threads, List<C> calls, Function<C, T> make) {
        return race(Executors.newFixedThreadPool(threads), calls, make);
    }

    /** The same on an executor, which is shut down afterwards. */
    static <C, T> List<T> race(ExecutorService threads, List<C> calls, Function<C, T> make) {
        try {
            List<CompletableFuture<T>> answers = calls.stream()
                    .map(call -> CompletableFuture.supplyAsync(() -> make.apply(call), threads))
                    .toList();
            return answers.stream()
                    .map(answer -> answer.orTimeout(2, TimeUnit.MINUTES).join())
                    .toList();
        } finally {
            threads.shutdownNow();
        }
    }

    /**
     * Makes the calls from 16 threads, one of which sets off the fault when half have begun. Once it has, each thread
     * begins only about one more, since each may now take until its deadline.
     */
    static void raceInto(Runnable fault, List<Call> calls, Consumer<Call> make) {
        AtomicInteger begun = new AtomicInteger();
        AtomicInteger allowed = new AtomicInteger(calls.size());
        race(16, calls, call -> {
            int number = begun.incrementAndGet();
            if (number == calls.size() / 2) {
                fault.run();
                allowed.set(begun.get() + 16);
            }
            if (number <= allowed.get()) {
                make.accept(call);
            }
            return number;
        });
    }
}
