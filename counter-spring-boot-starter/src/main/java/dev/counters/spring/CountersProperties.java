package dev.counters.spring;

import dev.counters.Counters;
import dev.counters.jdbc.mapping.PortSettings;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.redis.RedisLockCounterPort;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** The {@code counters.*} properties. Each default is the one that the library has without Spring. */
@ConfigurationProperties("counters")
public class CountersProperties {

    /** How long a call may take, waiting and retries included. */
    private Duration timeout = Counters.Builder.DEFAULT_TIMEOUT;

    /** How many conflicts end a call that commits by itself. With 1 it is never retried. */
    private int maxAttempts = Counters.Builder.DEFAULT_MAX_ATTEMPTS;

    /** Whether concurrent calls outside a transaction may share a commit. */
    private boolean groupCommit = true;

    /** How many changes may wait for an answer before more are refused. */
    private int queueCapacity = Counters.Builder.DEFAULT_QUEUE_CAPACITY;

    /** How many batches of one call context may be written at once, each on its own connection. */
    private int maxBatches = Counters.Builder.DEFAULT_MAX_BATCHES;

    /** How a counted row is claimed. By default, pessimistic-lock under MyBatis and atomic-update otherwise. */
    private @Nullable Strategy strategy;

    /** Whether to create the tables for once keys and deferred counts if they are missing. */
    private boolean createTables;

    /** How long a once key is kept. A repeat after that is applied again. */
    private Duration onceRetention = PortSettings.DEFAULT_ONCE_RETENTION;

    private final Redis redis = new Redis();

    public Duration getTimeout() {
        return timeout;
    }

    public void setTimeout(Duration timeout) {
        this.timeout = timeout;
    }

    public int getMaxAttempts() {
        return maxAttempts;
    }

    public void setMaxAttempts(int maxAttempts) {
        this.maxAttempts = maxAttempts;
    }

    public boolean isGroupCommit() {
        return groupCommit;
    }

    public void setGroupCommit(boolean groupCommit) {
        this.groupCommit = groupCommit;
    }

    public int getQueueCapacity() {
        return queueCapacity;
    }

    public void setQueueCapacity(int queueCapacity) {
        this.queueCapacity = queueCapacity;
    }

    public int getMaxBatches() {
        return maxBatches;
    }

    public void setMaxBatches(int maxBatches) {
        this.maxBatches = maxBatches;
    }

    public @Nullable Strategy getStrategy() {
        return strategy;
    }

    public void setStrategy(@Nullable Strategy strategy) {
        this.strategy = strategy;
    }

    public boolean isCreateTables() {
        return createTables;
    }

    public void setCreateTables(boolean createTables) {
        this.createTables = createTables;
    }

    public Duration getOnceRetention() {
        return onceRetention;
    }

    public void setOnceRetention(Duration onceRetention) {
        this.onceRetention = onceRetention;
    }

    public Redis getRedis() {
        return redis;
    }

    /** The {@code counters.redis.*} properties. */
    public static class Redis {

        /** Whether a call that commits by itself first takes Redis locks, through the RedissonClient bean. */
        private boolean enabled;

        /** What the name of every lock starts with. */
        private String keyPrefix = RedisLockCounterPort.DEFAULT_KEY_PREFIX;

        public boolean isEnabled() {
            return enabled;
        }

        public void setEnabled(boolean enabled) {
            this.enabled = enabled;
        }

        public String getKeyPrefix() {
            return keyPrefix;
        }

        public void setKeyPrefix(String keyPrefix) {
            this.keyPrefix = keyPrefix;
        }
    }
}
