package dev.counters.examples.instances;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevRedis;
import dev.counters.devservers.DevServer;
import dev.counters.examples.support.Api;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.redisson.api.RedissonClient;
import org.redisson.api.options.KeysScanOptions;

@Timeout(300)
class TwoInstancesTest {

    private static DevDatabase database;
    private static RedissonClient redis;
    private static TwoInstances both;

    @BeforeAll
    static void start() throws Exception {
        database = DevServer.POSTGRESQL.newDatabase();
        both = new TwoInstances(database.url(), DevRedis.sharedUrl());
        redis = new LikesApplication().redisson(DevRedis.sharedUrl());
    }

    @AfterAll
    static void stop() {
        both.close();
        redis.shutdown();
        database.close();
    }

    @Test
    void aLikeSentToBothInstancesCountsOnce() throws Exception {
        List<Api.Reply> replies = both.likeThroughBoth(1, 200);

        assertThat(replies).hasSize(400).allMatch(reply -> reply.status() == 200);
        assertThat(replies)
                .filteredOn(reply -> reply.at("/changed").equals("true"))
                .hasSize(200);
        assertThat(database.queryLong("select count(*) from post_like where post_id = 1"))
                .isEqualTo(200);
        assertThat(database.queryLong("select like_count from post where id = 1"))
                .isEqualTo(200);
    }

    @Test
    void aWriteHoldsARedisLockAndLeavesNoKeyBehind() throws Exception {
        FutureTask<List<Api.Reply>> replies = new FutureTask<>(() -> both.likeThroughBoth(2, 1));
        try (Connection blocker = database.connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("select from post where id = 2 for update");
            new Thread(replies).start();
            await().atMost(Duration.ofMinutes(1)).until(() -> locks() > 0);
            blocker.rollback();
        }

        assertThat(replies.get()).extracting(reply -> reply.at("/changed")).containsExactlyInAnyOrder("true", "false");
        assertThat(database.queryLong("select like_count from post where id = 2"))
                .isEqualTo(1);
        await().atMost(Duration.ofSeconds(20)).until(() -> locks() == 0);
    }

    @Test
    void bothInstancesSayThatAnUnknownPostIsMissing() throws Exception {
        assertThat(both.likeThroughBoth(404, 1)).hasSize(2).allSatisfy(reply -> {
            assertThat(reply.status()).isEqualTo(404);
            assertThat(reply.at("/reason")).isEqualTo("TARGET_MISSING");
        });
    }

    private static long locks() {
        return redis.getKeys()
                .getKeysStream(KeysScanOptions.defaults().pattern("two-instances:*"))
                .count();
    }
}
