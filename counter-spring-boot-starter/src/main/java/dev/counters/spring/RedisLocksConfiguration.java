package dev.counters.spring;

import dev.counters.Counters;
import dev.counters.port.CounterPort;
import dev.counters.redis.RedisLockCounterPort;
import org.redisson.api.RedissonClient;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Puts Redis locks around the port, where the properties ask for them. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(RedissonClient.class)
@ConditionalOnBean(CounterPort.class)
@ConditionalOnMissingBean(Counters.class)
@ConditionalOnBooleanProperty("counters.redis.enabled")
class RedisLocksConfiguration {

    @Bean
    CountersAutoConfiguration.Locks counterRedisLocks(RedissonClient redisson, CountersProperties properties) {
        String prefix = properties.getRedis().getKeyPrefix();
        return port -> RedisLockCounterPort.around(port, redisson, prefix);
    }
}
