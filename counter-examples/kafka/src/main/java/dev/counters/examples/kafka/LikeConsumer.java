package dev.counters.examples.kafka;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.Counters;
import dev.counters.domain.Change;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import dev.counters.jdbc.JdbcCounterPort;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;

/**
 * Submits each poll's events together, and commits their offsets only once the database has committed them all.
 *
 * <p>It needs no orderly shutdown. However it ends, the next start reads again from the last committed offsets, and an
 * add or a remove that is repeated changes nothing.
 */
public final class LikeConsumer {

    static final String TOPIC = "likes";
    static final String GROUP = "like-counter";

    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final Logger log = LoggerFactory.getLogger(LikeConsumer.class);

    private final Counters counters;

    private LikeConsumer(Counters counters) {
        this.counters = counters;
    }

    /** Takes Kafka's address and a JDBC URL. */
    public static void main(String[] args) {
        try (HikariDataSource pool = pool(args[1]);
                JdbcCounterPort port = JdbcCounterPort.builder(pool)
                        .relation(
                                LIKES,
                                r -> r.table("post_like")
                                        .actor("member_id")
                                        .target("post_id", "post")
                                        .targetCount("like_count"))
                        .build();
                Counters counters = Counters.on(port);
                KafkaConsumer<String, String> kafka = connect(args[0])) {
            new LikeConsumer(counters).consume(kafka);
        }
    }

    private void consume(KafkaConsumer<String, String> kafka) {
        kafka.subscribe(List.of(TOPIC));
        while (true) {
            List<CompletableFuture<?>> writes = new ArrayList<>();
            for (ConsumerRecord<String, String> message : kafka.poll(Duration.ofSeconds(1))) {
                writes.add(submit(message));
            }
            if (!writes.isEmpty()) {
                writes.forEach(CompletableFuture::join); // a failure ends the process before any offset moves
                kafka.commitSync();
            }
        }
    }

    /** A message that can never succeed is skipped, or it would hold up its partition for ever. */
    private CompletableFuture<?> submit(ConsumerRecord<String, String> message) {
        LikeEvent event;
        try {
            event = message.value() == null ? null : LikeEvent.parse(message.value());
        } catch (JacksonException e) {
            return skip(message, e.getOriginalMessage());
        }
        if (event == null) {
            return skip(message, "it is empty");
        }
        Change change = event.liked()
                ? Change.add(LIKES, event.member(), event.post())
                : Change.remove(LIKES, event.member(), event.post());
        return counters.submit(change)
                .exceptionallyCompose(failure -> failure instanceof RefusedException
                        ? skip(message, failure.getMessage())
                        : CompletableFuture.failedFuture(failure));
    }

    private static <T> CompletableFuture<@Nullable T> skip(ConsumerRecord<?, ?> message, @Nullable String reason) {
        log.warn("Skipped offset {} of partition {}: {}", message.offset(), message.partition(), reason);
        return CompletableFuture.completedFuture(null);
    }

    private static KafkaConsumer<String, String> connect(String address) {
        Map<String, Object> settings = Map.of(
                ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG,
                address,
                ConsumerConfig.GROUP_ID_CONFIG,
                GROUP,
                // A restarted process takes its partitions back at once. Each instance needs an id of its own.
                ConsumerConfig.GROUP_INSTANCE_ID_CONFIG,
                GROUP + "-1",
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                false,
                ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                "earliest");
        return new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
    }

    private static HikariDataSource pool(String url) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        return pool;
    }
}
