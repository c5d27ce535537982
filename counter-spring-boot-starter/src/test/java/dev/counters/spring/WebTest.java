package dev.counters.spring;

import static dev.counters.spring.fixture.Blog.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.jayway.jsonpath.DocumentContext;
import com.jayway.jsonpath.JsonPath;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.Callers;
import dev.counters.spring.fixture.Member;
import dev.counters.spring.fixture.Post;
import dev.counters.spring.fixture.Stack;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.WebApplicationType;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Open-in-view, the endpoint and the meters of an application on a real web server. */
class WebTest {

    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static DevDatabase database;
    private static ConfigurableApplicationContext context;

    @BeforeAll
    static void start() {
        database = Blog.newDatabase(DevServer.POSTGRESQL);
        context = Stack.JPA
                .on(database)
                .sources(Posts.class)
                .web(WebApplicationType.SERVLET)
                .run(
                        "--server.address=127.0.0.1",
                        "--server.port=0",
                        "--spring.jpa.open-in-view=true",
                        "--management.endpoints.web.exposure.include=counters");
    }

    @AfterEach
    void reset() {
        Blog.reset(database);
    }

    @AfterAll
    static void stop() {
        context.close();
        database.close();
    }

    @Test
    void sixtyFourRequestsThatReadAndThenLikeAllSucceedOnAPoolOfFour() {
        Callers.together(
                64,
                member -> assertThat(post("/posts/1/likes/" + member, "").statusCode())
                        .isEqualTo(200));

        assertThat(Blog.storedLikes(database, 1)).isEqualTo(64);
        assertThat(database.queryLong("select count(title) from post"))
                .as("flushed edits")
                .isZero();
    }

    @Test
    void theEndpointListsTheRelations() {
        assertThat(json(get("/actuator/counters")).<List<String>>read("relations"))
                .containsExactly("likes");
    }

    @Test
    void readingTheEndpointAuditsAndWritingItRepairs() {
        database.execute("update post set like_count = 7 where id = 2");

        DocumentContext audit = json(get("/actuator/counters/likes"));
        assertThat(audit.<Map<String, Object>>read("sample[0]"))
                .isEqualTo(Map.of("side", "target", "id", "2", "stored", 7, "actual", 0));
        assertThat(database.queryLong("select like_count from post where id = 2"))
                .isEqualTo(7);

        assertThat(json(post("/actuator/counters/likes", "{}")).<Integer>read("wrong"))
                .isEqualTo(1);
        assertThat(Blog.storedLikes(database, 2)).isZero();
        assertThat(meters().get("counters.drift")
                        .tag("counter", "likes")
                        .counter()
                        .count())
                .isPositive();
    }

    @Test
    void aRepairStopsAtItsLimitAndResumes() {
        database.execute("update post set like_count = 7");

        String token = json(post("/actuator/counters/likes", "{\"limit\": 1}")).read("resumeFrom");
        assertThat(database.queryLong("select sum(like_count) from post")).isEqualTo(14);

        DocumentContext rest = json(post("/actuator/counters/likes", "{\"resumeFrom\": \"" + token + "\"}"));
        assertThat(rest.<Integer>read("checked")).isEqualTo(2);
        assertThat(database.queryLong("select sum(like_count) from post")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stars", "likes?limit=0", "likes?limit=x", "likes?resumeFrom=x", "likes?context=x"})
    void theEndpointAnswersBadInputWith400(String request) {
        assertThat(get("/actuator/counters/" + request).statusCode()).isEqualTo(400);
    }

    @Test
    void callsAreTimedByCounterResultAndModeAlone() {
        RelationCounter<Long, Long> likes = context.getBean(Counters.class).relation(LIKES);

        likes.add(1L, 3L);
        likes.add(1L, 3L);
        catchThrowable(() -> likes.add(1L, 404L));
        context.getBean(TransactionTemplate.class).executeWithoutResult(status -> likes.add(2L, 3L));

        assertThat(calls("unchanged", "own").count()).isEqualTo(1);
        assertThat(calls("refused", "own").count()).isEqualTo(1);
        assertThat(calls("changed", "joined").count()).isEqualTo(1);
        assertThat(calls("changed", "own").getId().getTags()).hasSize(3);
        assertThat(meters().get("counters.batch.size").summary().count()).isPositive();
        assertThat(meters().get("counters.queue.depth").gauge().value()).isZero();
        assertThat(meters().get("counters.deferred.lag").timeGauge().value()).isZero();
    }

    private static Timer calls(String result, String mode) {
        return meters().get("counters.calls")
                .tags("counter", "likes", "result", result, "mode", mode)
                .timer();
    }

    private static MeterRegistry meters() {
        return context.getBean(MeterRegistry.class);
    }

    private static DocumentContext json(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JsonPath.parse(response.body());
    }

    private static HttpResponse<String> get(String path) {
        return send(path, HttpRequest.newBuilder());
    }

    private static HttpResponse<String> post(String path, String json) {
        return send(
                path,
                HttpRequest.newBuilder()
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    private static HttpResponse<String> send(String path, HttpRequest.Builder request) {
        URI uri = URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port") + path);
        return HTTP.sendAsync(request.uri(uri).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    @RestController
    static class Posts {

        private final CyclicBarrier wholePoolHeld = new CyclicBarrier(4);
        private final EntityManager entityManager;
        private final RelationCounter<Long, Long> likes;

        Posts(EntityManagerFactory factory, Counters counters) {
            this.entityManager = SharedEntityManagerCreator.createSharedEntityManager(factory);
            this.likes = counters.relation(LIKES);
        }

        @PostMapping("/posts/{post}/likes/{member}")
        long like(@PathVariable long post, @PathVariable long member) {
            entityManager.find(Post.class, post).retitle("never saved");
            Callers.meet(wholePoolHeld);
            likes.add(member, post);
            entityManager.find(Member.class, member);
            return likes.count(post);
        }
    }
}
