package dev.counters.examples.support;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Makes many calls from many threads, as a crowd of users would. */
public final class Concurrently {

    /** How many calls are in flight at once. */
    public static final int THREADS = 32;

    private Concurrently() {}

    /**
     * Makes the calls numbered 0 to {@code count - 1}, and returns their results in that order.
     *
     * @throws CompletionException if one of them failed, once all have ended
     */
    public static <T> List<T> call(int count, IntFunction<T> call) throws InterruptedException {
        List<Callable<T>> calls = IntStream.range(0, count)
                .<Callable<T>>mapToObj(number -> () -> call.apply(number))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result : threads.invokeAll(calls)) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException e) {
            throw new CompletionException(e.getCause());
        } finally {
            threads.shutdownNow();
        }
    }
}
