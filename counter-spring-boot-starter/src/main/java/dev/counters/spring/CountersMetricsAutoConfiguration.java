package dev.counters.spring;

import dev.counters.CounterListener;
import dev.counters.Counters;
import dev.counters.jdbc.engine.SqlCounterPort;
import dev.counters.port.CounterPort;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnSingleCandidate;
import org.springframework.context.annotation.Bean;

/** Publishes the {@code counters.*} meters where the application has a {@link MeterRegistry}. */
@AutoConfiguration(
        after = CountersAutoConfiguration.class,
        afterName = {
            "org.springframework.boot.micrometer.metrics.autoconfigure.CompositeMeterRegistryAutoConfiguration",
            "org.springframework.boot.actuate.autoconfigure.metrics.CompositeMeterRegistryAutoConfiguration"
        })
@ConditionalOnClass(MeterRegistry.class)
@ConditionalOnBean(MeterRegistry.class)
@ConditionalOnSingleCandidate(Counters.class)
public final class CountersMetricsAutoConfiguration {

    CountersMetricsAutoConfiguration() {}

    @Bean
    @ConditionalOnMissingBean
    CounterListener counterMetrics(MeterRegistry registry) {
        return new CounterMetrics(registry);
    }

    @Bean
    MeterBinder counterGauges(Counters counters, ObjectProvider<CounterPort> port) {
        return registry -> {
            Gauge.builder("counters.queue.depth", counters, Counters::queueDepth)
                    .description("Changes that were accepted and are not yet answered")
                    .register(registry);
            if (port.getIfUnique() instanceof SqlCounterPort sql) {
                TimeGauge.builder(
                                "counters.deferred.lag",
                                sql,
                                TimeUnit.MILLISECONDS,
                                p -> p.deferredLag().toMillis())
                        .description("How far the columns of deferred counts trail")
                        .register(registry);
            }
        };
    }
}
