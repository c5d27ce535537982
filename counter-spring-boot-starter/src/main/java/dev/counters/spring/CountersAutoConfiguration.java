package dev.counters.spring;

import dev.counters.CallerScope;
import dev.counters.CounterListener;
import dev.counters.Counters;
import dev.counters.domain.MappingException;
import dev.counters.port.CounterPort;
import dev.counters.spring.internal.transaction.JdbcTransactions;
import dev.counters.spring.internal.transaction.SpringScopes;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/**
 * Makes a {@link CounterPort} from the mapping beans, and on it a {@link Counters} that joins Spring's transactions. A
 * bean of the application's own replaces the port, the {@link CallerScope} or the {@code Counters}.
 */
@AutoConfiguration(
        afterName = {
            "org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration",
            "org.springframework.boot.hibernate.autoconfigure.HibernateJpaAutoConfiguration",
            "org.springframework.boot.autoconfigure.jdbc.DataSourceAutoConfiguration",
            "org.springframework.boot.autoconfigure.orm.jpa.HibernateJpaAutoConfiguration",
            "org.mybatis.spring.boot.autoconfigure.MybatisAutoConfiguration",
            "com.baomidou.mybatisplus.autoconfigure.MybatisPlusAutoConfiguration"
        })
@EnableConfigurationProperties(CountersProperties.class)
@Import({
    PortConfigurations.Jpa.class,
    PortConfigurations.MyBatis.class,
    PortConfigurations.Jdbc.class,
    HibernateSchemaConfiguration.class,
    RedisLocksConfiguration.class
})
public final class CountersAutoConfiguration {

    CountersAutoConfiguration() {}

    @Bean
    @ConditionalOnBean(CounterPort.class)
    static BeanPostProcessor counterTransactionWatcher() {
        return new JdbcTransactions();
    }

    @Bean
    @ConditionalOnBean(CounterPort.class)
    @ConditionalOnMissingBean
    CallerScope counterCallerScope(CounterPort port, ListableBeanFactory beans) {
        return SpringScopes.of(port, beans);
    }

    @Bean
    @ConditionalOnBean(CounterPort.class)
    @ConditionalOnMissingBean({Locks.class, Counters.class})
    Locks counterNoLocks(CountersProperties properties) {
        if (properties.getRedis().isEnabled()) {
            throw new MappingException(
                    "counters.redis.enabled is true, but Redisson is not on the class path",
                    "Add the dependency org.redisson:redisson, and declare a RedissonClient bean");
        }
        return port -> port;
    }

    /** Spring destroys a bean before those it was given, so the queue drains while the pool and Redis are open. */
    @Bean
    @ConditionalOnBean(CounterPort.class)
    @ConditionalOnMissingBean
    Counters counters(
            CounterPort port,
            CallerScope scope,
            CountersProperties properties,
            Locks locks,
            ObjectProvider<CounterListener> listener) {
        Counters.Builder builder = Counters.builder(locks.around(port))
                .callerScope(scope)
                .timeout(properties.getTimeout())
                .maxAttempts(properties.getMaxAttempts())
                .groupCommit(properties.isGroupCommit())
                .queueCapacity(properties.getQueueCapacity())
                .maxBatches(properties.getMaxBatches());
        listener.ifAvailable(builder::listener);
        return builder.build();
    }

    /** Keeps Redisson's types out of the methods above, which must load without it. */
    interface Locks {
        CounterPort around(CounterPort port);
    }
}
