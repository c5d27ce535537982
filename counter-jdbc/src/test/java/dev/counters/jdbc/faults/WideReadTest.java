package dev.counters.jdbc.faults;

import static dev.counters.testkit.Domain.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.devservers.FaultProxy;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.testkit.Kind;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads of many ids at once. */
class WideReadTest {
    static Stream<DevServer> everyDriver() {
        return DevServer.available().stream().filter(server -> !server.isH2() || server == DevServer.H2);
    }

    @Tag("every-server")
    @ParameterizedTest
    @MethodSource("everyDriver")
    void countsAndAmongTake100000Ids(DevServer server) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        List<Long> ids = LongStream.range(0, 100_000).boxed().toList();
        List<Long> liked = ids.stream().filter(id -> id % 271 == 0).toList();
        tables.create(Kind.MEMBER, List.of(1L));
        tables.create(Kind.POST, liked);
        tables.execute("insert into post_like (member_id, post_id) select 1, id from post");
        tables.execute("update post set like_cnt = 1");

        try (App app = new App(tables.database().url(), App.PATIENT)) {
            RelationCounter<Long, Long> likes = app.counters.relation(LIKES);
            Map<Long, Long> counts = likes.counts(ids);

            assertThat(counts.size()).isEqualTo(ids.size());
            assertThat(ids.stream().filter(id -> counts.get(id) != 0)).isEqualTo(liked);
            assertThat(likes.among(1L, ids)).isEqualTo(Set.copyOf(liked));
        }
    }

    @OnServers
    void aFeedOf50PostsTakesTwoRoundTrips(DevServer server) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        List<Long> feed = LongStream.range(0, 50).boxed().toList();
        tables.create(Kind.POST, feed);

        try (FaultProxy proxy = tables.database().proxy();
                App app = new App(proxy.url(), App.PATIENT)) {
            RelationCounter<Long, Long> likes = app.counters.relation(LIKES);
            // The proxy also sees the pool and the background work, so the quietest of several feeds is the one to
            // count.
            await().atMost(Duration.ofSeconds(20)).pollDelay(Duration.ZERO).untilAsserted(() -> {
                long before = proxy.roundTrips();
                assertThat(likes.counts(feed)).hasSize(50);
                assertThat(likes.among(1L, feed)).isEmpty();
                assertThat(proxy.roundTrips() - before).isEqualTo(2);
            });
        }
    }
}
