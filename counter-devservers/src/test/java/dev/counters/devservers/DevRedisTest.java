package dev.counters.devservers;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;

class DevRedisTest {
    @Test
    void aKilledServerComesBackEmptyOnTheSamePort() {
        try (DevRedis redis = DevRedis.startPrivate()) {
            assertThat(ask(redis.url(), "INCR n")).startsWith(":1");
            assertThat(ask(redis.url(), "CONFIG GET bind")).contains("127.0.0.1");

            redis.kill();
            assertThat(ask(redis.url(), "PING")).doesNotContain("PONG");
            redis.restart();

            assertThat(ask(redis.url(), "INCR n")).startsWith(":1");
        }
    }

    @Test
    void exactlyOneOfTheClustersThreeNodesOwnsAKey() {
        assertThat(DevRedis.sharedClusterUrls())
                .hasSize(3)
                .map(node -> ask(node, "EXISTS key"))
                .filteredOn(reply -> !reply.startsWith("-MOVED"))
                .singleElement()
                .asString()
                .startsWith(":0");
    }

    private static String ask(String url, String command) {
        return EmbeddedRedis.ask(URI.create(url).getPort(), command);
    }
}
