package dev.counters.examples.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.counters.devservers.DevDatabase;
import dev.counters.examples.support.Api;
import dev.counters.examples.support.Concurrently;
import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import java.util.UUID;
import org.hibernate.SessionFactory;
import org.hibernate.stat.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import tools.jackson.databind.JsonNode;

@SpringBootTest(webEnvironment = RANDOM_PORT)
class SocialTest {

    private final Api api;
    private final DevDatabase database;
    private final UUID reader;
    private final UUID author;
    private final long post;

    SocialTest(@LocalServerPort int port, @Autowired DevDatabase database) {
        this.api = new Api(port);
        this.database = database;
        this.reader = newMember();
        this.author = newMember();
        this.post = database.queryLong("insert into post (author_id, text) values (?, '안녕') returning id", author);
    }

    @ParameterizedTest
    @CsvSource({"likes, post_like, like_count", "bookmarks, bookmark, bookmark_count"})
    void aReactionSentManyTimesAtOnceCountsOnce(String relation, String table, String column) throws Exception {
        String path = path(reader, relation, post);
        String rows = "select count(*) from " + table + " where post_id = ?";
        String count = "select " + column + " from post where id = ?";

        assertThat(Concurrently.call(32, call -> api.put(path).at("/changed"))).containsOnlyOnce("true");
        assertThat(List.of(database.queryLong(rows, post), database.queryLong(count, post)))
                .containsOnly(1L);

        assertThat(Concurrently.call(32, call -> api.delete(path).at("/changed")))
                .containsOnlyOnce("true");
        assertThat(List.of(database.queryLong(rows, post), database.queryLong(count, post)))
                .containsOnly(0L);
    }

    @Test
    void aFollowMovesBothMembersCounts() {
        api.put(path(reader, "follows", author));
        api.put(path(author, "follows", reader));
        api.delete(path(author, "follows", reader));

        String counts = "select count(*) from member where id = ? and follower_count = ? and following_count = ?";
        assertThat(database.queryLong(counts, reader, 0, 1)).isEqualTo(1);
        assertThat(database.queryLong(counts, author, 1, 0)).isEqualTo(1);
        assertThat(database.queryLong("select count(*) from follow where follower_id in (?, ?)", reader, author))
                .isEqualTo(1);
    }

    @Test
    void theFeedShowsCountsAndWhatItsReaderDid() {
        api.put(path(reader, "likes", post));
        api.put(path(author, "likes", post));
        api.put(path(author, "bookmarks", post));
        api.put(path(reader, "follows", author));

        JsonNode newest = api.get("/api/members/" + reader + "/feed").body().get(0);

        assertThat(newest.get("text").asString()).isEqualTo("안녕");
        assertThat(newest.get("likes")).hasToString("{\"value\":2,\"active\":true}");
        assertThat(newest.get("bookmarks")).hasToString("{\"value\":1,\"active\":false}");
        assertThat(newest.get("follows")).hasToString("{\"value\":1,\"active\":true}");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 50})
    void theFeedCostsFiveQueriesWhateverItsSize(int size, @Autowired EntityManagerFactory jpa) {
        database.execute("insert into post (author_id, text) select id, name from member limit 50");
        Statistics statistics = jpa.unwrap(SessionFactory.class).getStatistics();
        statistics.setStatisticsEnabled(true);
        statistics.clear();

        assertThat(api.get("/api/members/" + reader + "/feed?size=" + size).body())
                .hasSize(size);
        assertThat(statistics.getPrepareStatementCount()).isEqualTo(5);
    }

    @Test
    void aRaceGivesEachContenderAPostWithEveryLike() {
        JsonNode lanes = api.post("/api/race", "{\"likes\":200}").body();

        assertThat(lanes.findValuesAsString("count")).containsExactly("200", "200");
        assertThat(lanes.findValuesAsString("rows")).containsExactly("200", "200");
        assertThat(database.queryLong("""
                select count(*) from post p
                where id > ? and like_count = 200 and (select count(*) from post_like where post_id = p.id) = 200""", post)).isEqualTo(2);
    }

    @Test
    void aBadRequestIsAnsweredWithItsReason() {
        assertProblem(api.put(path(reader, "likes", 0)), 404, "the target does not exist");
        assertProblem(api.put(path(UUID.randomUUID(), "likes", post)), 404, "the actor does not exist");
        assertProblem(api.put(path(reader, "follows", reader)), 422, "its own target");
        assertProblem(api.put(path(reader, "follows", "nobody")), 400, "followee");
        assertProblem(api.get("/api/members/" + UUID.randomUUID() + "/feed"), 404, "There is no member");
        assertProblem(
                api.get("/api/members/" + reader + "/feed?size=101"), 400, "size must be less than or equal to 100");
        assertProblem(api.post("/api/race", "{\"likes\":10001}"), 400, "likes must be less than or equal to 10000");

        assertThat(database.queryLong("select like_count from post where id = ?", post))
                .isZero();
        assertThat(database.queryLong("select count(*) from follow where follower_id = ?", reader))
                .isZero();
    }

    private static void assertProblem(Api.Reply reply, int status, String reason) {
        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.at("/detail")).contains(reason);
    }

    private static String path(UUID member, String relation, Object target) {
        return "/api/members/" + member + "/" + relation + "/" + target;
    }

    private UUID newMember() {
        UUID id = UUID.randomUUID();
        database.execute("insert into member (id, name) values ('" + id + "', 'test')");
        return id;
    }
}
