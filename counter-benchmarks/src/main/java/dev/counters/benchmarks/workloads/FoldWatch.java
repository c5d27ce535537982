package dev.counters.benchmarks.workloads;

import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Vendor;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** Looks ten times a second, by plain SQL, at how far the hot posts' column trails and how large the delta table is. */
final class FoldWatch implements AutoCloseable {

    private static final Duration INTERVAL = Duration.ofMillis(100);
    private static final String COUNTED = "select sum(like_cnt) from recipe_post where id <= 100";

    private final Jdbc jdbc;
    private final String bytesOnDisk;
    private final long countedBefore;
    private final long start = System.nanoTime();
    private final AtomicLong acknowledged = new AtomicLong();
    private final NavigableMap<Long, Duration> timeOfLike = new TreeMap<>(Map.of(0L, Duration.ZERO));
    private final List<Sample> samples = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> sampling;

    /** The lag is the age of the oldest acknowledged like that the column lacks, rounded up to a sample. */
    record Sample(Duration at, Duration lag, long rows, long bytes) {}

    FoldWatch(DataSource connection) {
        jdbc = new Jdbc(connection);
        bytesOnDisk = Vendor.of(connection) == Vendor.POSTGRESQL
                ? "select pg_total_relation_size('counter_delta')"
                : "select file_size from information_schema.innodb_sys_tablespaces"
                        + " where name = concat(database(), '/counter_delta')";
        countedBefore = jdbc.number(COUNTED);
        sampling = timer.scheduleAtFixedRate(this::sample, 0, INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
    }

    boolean acknowledge(boolean changed) {
        acknowledged.incrementAndGet();
        return changed;
    }

    double meanRowsBetween(Duration from, Duration to) {
        return between(from, to).mapToLong(Sample::rows).average().orElse(0);
    }

    /** The highest of each figure. */
    Sample worstBetween(Duration from, Duration to) {
        if (sampling.isDone()) {
            throw new IllegalStateException("The delta table could not be read: " + bytesOnDisk);
        }
        return between(from, to)
                .reduce((a, b) -> new Sample(
                        to,
                        Collections.max(List.of(a.lag, b.lag)),
                        Math.max(a.rows, b.rows),
                        Math.max(a.bytes, b.bytes)))
                .orElseThrow(
                        () -> new IllegalStateException("The unbroken run is too short to sample: lengthen --soak"));
    }

    @Override
    public void close() {
        timer.shutdown();
    }

    private Stream<Sample> between(Duration from, Duration to) {
        return samples.stream().filter(sample -> sample.at.compareTo(from) >= 0 && sample.at.compareTo(to) <= 0);
    }

    private void sample() {
        Duration now = Duration.ofNanos(System.nanoTime() - start);
        timeOfLike.put(acknowledged.get(), now);
        Duration lastComplete =
                timeOfLike.floorEntry(jdbc.number(COUNTED) - countedBefore).getValue();
        samples.add(new Sample(now, now.minus(lastComplete), Joining.pendingDeltas(jdbc), jdbc.number(bytesOnDisk)));
    }
}
