package dev.counters.examples.kafka;

import static dev.counters.examples.kafka.LikeConsumer.GROUP;
import static dev.counters.examples.kafka.LikeConsumer.TOPIC;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** The other side of the topic: creates it, publishes to it, and sees how far the consumer has committed. */
final class LikeTopic implements AutoCloseable {

    private final Admin admin;
    private final KafkaProducer<String, String> producer;

    LikeTopic(String address) throws ExecutionException, InterruptedException {
        Map<String, Object> settings = Map.of(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, address);
        admin = Admin.create(settings);
        admin.createTopics(List.of(new NewTopic(TOPIC, 3, (short) 1))).all().get();
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    void publish(List<LikeEvent> events) {
        events.forEach(event -> send(event.key(), event.toJson()));
        producer.flush();
    }

    void send(String key, @Nullable String value) {
        producer.send(new ProducerRecord<>(TOPIC, key, value));
    }

    /** How many messages lie before the consumer's committed offsets. */
    long committed() throws ExecutionException, InterruptedException {
        return admin.listConsumerGroupOffsets(GROUP).partitionsToOffsetAndMetadata().get().values().stream()
                .filter(Objects::nonNull)
                .mapToLong(OffsetAndMetadata::offset)
                .sum();
    }

    @Override
    public void close() {
        producer.close();
        admin.close();
    }
}
