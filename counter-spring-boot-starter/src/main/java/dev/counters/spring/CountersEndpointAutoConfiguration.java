package dev.counters.spring;

import dev.counters.Counters;
import dev.counters.jdbc.engine.SqlCounterPort;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import java.util.Set;
import org.springframework.boot.actuate.autoconfigure.endpoint.condition.ConditionalOnAvailableEndpoint;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnSingleCandidate;
import org.springframework.context.annotation.Bean;

/** Makes the {@link CountersEndpoint} once the application exposes it. */
@AutoConfiguration(after = CountersAutoConfiguration.class)
@ConditionalOnClass(ConditionalOnAvailableEndpoint.class)
@ConditionalOnAvailableEndpoint(CountersEndpoint.class)
@ConditionalOnBean(CounterPort.class)
@ConditionalOnSingleCandidate(Counters.class)
public final class CountersEndpointAutoConfiguration {

    CountersEndpointAutoConfiguration() {}

    @Bean
    @ConditionalOnMissingBean
    @ConditionalOnSingleCandidate(CounterPort.class)
    CountersEndpoint countersEndpoint(Counters counters, CounterPort port) {
        return new CountersEndpoint(
                counters,
                port instanceof SqlCounterPort sql ? sql.counters() : Set.of(),
                port.callContext().orElse(CallContext.none()));
    }
}
