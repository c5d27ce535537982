package dev.counters.examples.instances;

import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevRedis;
import dev.counters.devservers.DevServer;
import dev.counters.examples.support.Api;
import dev.counters.examples.support.ChildJvm;
import dev.counters.examples.support.Concurrently;
import dev.counters.examples.support.ReadyMessage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs {@link LikesApplication} twice on one database and one Redis, and sends every like to both. */
public final class TwoInstances implements AutoCloseable {

    private static final int MEMBERS = 5_000;

    private final List<ChildJvm> processes = new ArrayList<>();
    private final List<Api> instances = new ArrayList<>();

    public static void main(String[] args) throws IOException, InterruptedException {
        try (DevDatabase database = DevServer.POSTGRESQL.newDatabase();
                TwoInstances both = new TwoInstances(database.url(), DevRedis.sharedUrl())) {
            System.out.printf("%,d members like one post, each through both instances at once.%n", MEMBERS);
            long changes = both.likeThroughBoth(1, MEMBERS).stream()
                    .filter(reply -> reply.body().path("changed").asBoolean(false))
                    .count();
            long rows = database.queryLong("select count(*) from post_like where post_id = 1");
            long count = database.queryLong("select like_count from post where id = 1");

            System.out.printf(
                    "Replies that said \"changed\": %,d%nLike rows: %,d%nStored count: %,d%n", changes, rows, count);
            if (changes != MEMBERS || rows != MEMBERS || count != MEMBERS) {
                throw new IllegalStateException("All three should be " + MEMBERS);
            }
        }
    }

    TwoInstances(String databaseUrl, String redisUrl) throws IOException, InterruptedException {
        for (String name : List.of("first", "second")) {
            processes.add(new ChildJvm(
                    name,
                    LikesApplication.class,
                    "--server.port=0",
                    "--spring.datasource.url=" + databaseUrl,
                    "--redis.url=" + redisUrl));
        }
        for (ChildJvm process : processes) {
            instances.add(new Api(
                    Integer.parseInt(process.awaitLine(ReadyMessage.PORT).group(1))));
        }
    }

    /** Has the members numbered from 1 like the post, and returns two replies for each. */
    List<Api.Reply> likeThroughBoth(long post, int members) throws InterruptedException {
        return Concurrently.call(
                2 * members, call -> instances.get(call % 2).put("/members/" + (call / 2 + 1) + "/likes/" + post));
    }

    @Override
    public void close() {
        processes.forEach(ChildJvm::close);
    }
}
