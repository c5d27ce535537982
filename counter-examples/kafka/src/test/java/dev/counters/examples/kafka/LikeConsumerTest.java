package dev.counters.examples.kafka;

import static dev.counters.examples.kafka.KillAndRestart.events;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.devservers.DevDatabase;
import dev.counters.examples.support.ChildJvm;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(300)
class LikeConsumerTest {

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @Test
    void aConsumerKilledInMidStreamAndStartedAgainLeavesExactCounts() throws Exception {
        try (DevDatabase database = KillAndRestart.newDatabase();
                EmbeddedKafka kafka = new EmbeddedKafka();
                LikeTopic topic = new LikeTopic(kafka.address())) {
            List<String> hopeless = Arrays.asList(
                    "not json",
                    "",
                    "null",
                    null,
                    "{\"member\":1,\"post\":1}",
                    "{\"member\":1000.5,\"post\":1,\"liked\":true}",
                    new LikeEvent(1, 404, true).toJson());
            hopeless.forEach(text -> topic.send("1", text));
            topic.publish(events(1, 400));
            long beforeTheKill = hopeless.size() + 500;

            try (ChildJvm consumer = new ChildJvm("doomed", LikeConsumer.class, kafka.address(), database.url());
                    Connection blocker = database.connect();
                    Statement statement = blocker.createStatement()) {
                await().atMost(PATIENCE).until(() -> topic.committed() == beforeTheKill);

                // With post 2 held, the consumer cannot finish a poll that has its events, and dies with them in hand.
                blocker.setAutoCommit(false);
                statement.execute("select from post where id = 2 for update");
                topic.publish(events(2, 400));
                topic.publish(events(3, 400));
                await().atMost(PATIENCE).until(() -> database.queryLong("""
                        select count(*) from pg_stat_activity
                        where datname = current_database() and wait_event_type = 'Lock'""") > 0);
                consumer.kill();
                blocker.rollback();
            }
            assertThat(topic.committed()).isEqualTo(beforeTheKill);
            assertThat(database.queryLong("select count(*) from post_like where post_id = 2"))
                    .isZero();

            // As if it had also died between a database commit and the offsets' commit: these are already counted.
            topic.publish(events(1, 400));
            try (ChildJvm consumer = new ChildJvm("restarted", LikeConsumer.class, kafka.address(), database.url())) {
                await().atMost(PATIENCE).until(() -> topic.committed() == beforeTheKill + 3 * 500);
            }

            for (long post = 1; post <= 3; post++) {
                assertThat(database.queryLong("select like_count from post where id = ?", post))
                        .isEqualTo(300);
                assertThat(database.queryLong("select count(*) from post_like where post_id = ?", post))
                        .isEqualTo(300);
            }
            assertThat(database.queryLong("select count(*) from post_like where member_id % 4 = 0"))
                    .isZero();
        }
    }
}
