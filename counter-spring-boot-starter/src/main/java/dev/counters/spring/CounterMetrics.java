package dev.counters.spring;

import dev.counters.CounterListener;
import dev.counters.domain.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Records what the core reports in Micrometer meters. Tags are counter names and enums, never ids. */
final class CounterMetrics implements CounterListener {

    private static final int RESULTS = CallResult.values().length;
    private static final int MODES = Mode.values().length;

    private final MeterRegistry registry;
    private final DistributionSummary batchSize;
    private final io.micrometer.core.instrument.Counter retries;

    /** Each counter's timers by mode and result, because asking the registry costs more than recording. */
    private final Map<String, AtomicReferenceArray<@Nullable Timer>> timers = new ConcurrentHashMap<>();

    CounterMetrics(MeterRegistry registry) {
        this.registry = registry;
        this.batchSize = DistributionSummary.builder("counters.batch.size")
                .description("Calls that shared a commit")
                .register(registry);
        this.retries = io.micrometer.core.instrument.Counter.builder("counters.retries")
                .description("Attempts after the first")
                .register(registry);
    }

    @Override
    public void onCall(Counter counter, CallResult result, Mode mode, Duration latency) {
        var cached = timers.computeIfAbsent(counter.name(), name -> new AtomicReferenceArray<>(MODES * RESULTS));
        int slot = mode.ordinal() * RESULTS + result.ordinal();
        Timer timer = cached.get(slot);
        if (timer == null) {
            timer = Timer.builder("counters.calls")
                    .description("Writes, and how long their callers waited")
                    .tags("counter", counter.name(), "result", tag(result), "mode", tag(mode))
                    .register(registry);
            cached.set(slot, timer);
        }
        timer.record(latency);
    }

    @Override
    public void onBatch(int calls) {
        batchSize.record(calls);
    }

    @Override
    public void onRetries(int count) {
        retries.increment(count);
    }

    @Override
    public void onDrift(Counter counter, int counts) {
        io.micrometer.core.instrument.Counter.builder("counters.drift")
                .description("Stored counts that were found wrong")
                .tag("counter", counter.name())
                .register(registry)
                .increment(counts);
    }

    private static String tag(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
