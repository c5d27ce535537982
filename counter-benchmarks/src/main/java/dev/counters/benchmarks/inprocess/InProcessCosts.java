package dev.counters.benchmarks.inprocess;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Change;
import dev.counters.domain.Outcome;
import dev.counters.domain.Relation;
import dev.counters.memory.InMemoryCounterPort;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Calls on the in-memory port, so that what is left is the checks, the queue and the rules. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class InProcessCosts {

    private static final int MANY = 1_000;
    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final List<Long> FEED = LongStream.range(0, 50).boxed().toList();

    private final Counters counters = Counters.on(new InMemoryCounterPort());
    private final RelationCounter<Long, Long> likes = counters.relation(LIKES);

    /** A lone caller, who writes on its own thread. */
    @Benchmark
    public Outcome toggleAlone() {
        return likes.toggle(1L, 1L);
    }

    /** Calls that are queued, batched and completed on other threads. */
    @Benchmark
    @OperationsPerInvocation(MANY)
    public void toggleSubmitted() {
        CompletableFuture.allOf(LongStream.range(0, MANY)
                        .mapToObj(member -> counters.submit(Change.toggle(LIKES, member, 1L)))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    /** A feed's counts. */
    @Benchmark
    public Map<Long, Long> countsOf50() {
        return likes.counts(FEED);
    }

    /** Stops the library's threads. */
    @TearDown
    public void close() {
        counters.close();
    }
}
