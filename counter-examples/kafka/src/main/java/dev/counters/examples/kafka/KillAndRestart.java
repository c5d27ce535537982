package dev.counters.examples.kafka;

import static org.awaitility.Awaitility.await;

import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.examples.support.ChildJvm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Publishes likes and unlikes, kills {@link LikeConsumer} part of the way through them, and starts it again. */
public final class KillAndRestart {

    private static final int MEMBERS = 40_000;
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private KillAndRestart() {}

    public static void main(String[] args) throws Exception {
        try (DevDatabase database = newDatabase();
                EmbeddedKafka kafka = new EmbeddedKafka();
                LikeTopic topic = new LikeTopic(kafka.address())) {
            List<LikeEvent> events = events(1, MEMBERS);
            topic.publish(events);
            System.out.printf(
                    "Published %,d events: %,d members like a post, and every fourth takes it back.%n",
                    events.size(), MEMBERS);

            try (ChildJvm consumer = new ChildJvm("consumer", LikeConsumer.class, kafka.address(), database.url())) {
                await().atMost(PATIENCE).until(() -> topic.committed() >= events.size() / 4);
                consumer.kill();
            }
            report("Killed with SIGKILL", topic, database);

            try (ChildJvm consumer = new ChildJvm("consumer", LikeConsumer.class, kafka.address(), database.url())) {
                await().atMost(PATIENCE).until(() -> topic.committed() == events.size());
            }
            report("Started again", topic, database);

            long expected = MEMBERS - MEMBERS / 4;
            if (count(database) != expected || rows(database) != expected) {
                throw new IllegalStateException("The count and the rows should both be " + expected);
            }
        }
    }

    /** Each member from 1 likes the post, and every fourth then unlikes it. */
    static List<LikeEvent> events(long post, int members) {
        List<LikeEvent> events = new ArrayList<>();
        for (long member = 1; member <= members; member++) {
            events.add(new LikeEvent(member, post, true));
            if (member % 4 == 0) {
                events.add(new LikeEvent(member, post, false));
            }
        }
        return events;
    }

    static DevDatabase newDatabase() {
        DevDatabase database = DevServer.POSTGRESQL.newDatabase();
        database.execute("""
                create table post (id bigint primary key, like_count bigint not null default 0);
                create table post_like (
                    member_id bigint not null, -- members are kept in another service
                    post_id   bigint not null references post,
                    primary key (post_id, member_id));
                insert into post (id) values (1), (2), (3)""");
        return database;
    }

    private static void report(String moment, LikeTopic topic, DevDatabase database) throws Exception {
        System.out.printf(
                "%s: %,d events committed, %,d like rows, stored count %,d.%n",
                moment, topic.committed(), rows(database), count(database));
    }

    private static long count(DevDatabase database) {
        return database.queryLong("select like_count from post where id = 1");
    }

    private static long rows(DevDatabase database) {
        return database.queryLong("select count(*) from post_like where post_id = 1");
    }
}
