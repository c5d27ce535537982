package dev.counters.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.devservers.DevRedis;
import java.time.Duration;
import java.util.List;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.api.options.KeysScanOptions;
import org.redisson.config.Config;

/** Small Redisson clients on the development servers. */
final class Clients {

    private Clients() {}

    static RedissonClient single(String url) {
        return single(url, new Config().getLockWatchdogTimeout());
    }

    static RedissonClient single(String url, long leaseMillis) {
        Config config = new Config()
                .setLockWatchdogTimeout(leaseMillis)
                .setNettyThreads(2)
                .setThreads(2);
        config.useSingleServer().setAddress(url).setConnectionMinimumIdleSize(1).setConnectionPoolSize(8);
        return Redisson.create(config);
    }

    static RedissonClient cluster() {
        Config config = new Config().setNettyThreads(2).setThreads(2);
        config.useClusterServers()
                .addNodeAddress(DevRedis.sharedClusterUrls().toArray(String[]::new))
                .setMasterConnectionMinimumIdleSize(1)
                .setMasterConnectionPoolSize(8);
        return Redisson.create(config);
    }

    /** Every key that has the text in it, which includes those that Redisson derives from a lock's. */
    static List<String> keysWith(RedissonClient redisson, String text) {
        return redisson.getKeys()
                .getKeysStream(KeysScanOptions.defaults().pattern("*" + text + "*"))
                .toList();
    }

    static void awaitNoKeys(RedissonClient redisson, String text) {
        await().pollDelay(Duration.ZERO)
                .untilAsserted(() -> assertThat(keysWith(redisson, text)).isEmpty());
    }
}
