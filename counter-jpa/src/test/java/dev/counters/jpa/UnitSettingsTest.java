package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.CallerScope;
import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Outcome;
import dev.counters.domain.Relation;
import dev.counters.port.CallContext;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import jakarta.persistence.UniqueConstraint;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.hibernate.annotations.SoftDelete;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Settings of the persistence unit that change names, connections or transactions. */
class UnitSettingsTest {
    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final Consumer<EntityRelationBuilder> MAPPING =
            r -> r.entity(PostLike.class).actor("memberId").target("post").targetCount("likeCount");

    @Entity(name = "Post")
    @SoftDelete
    static class Post {
        @Id
        @GeneratedValue
        Long id;

        @Column(updatable = false)
        long likeCount;
    }

    @Entity(name = "PostLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"memberId", "postId"}))
    static class PostLike {
        @Id
        @GeneratedValue
        Long id;

        @Column(name = "memberId")
        long memberId;

        @ManyToOne
        @JoinColumn(name = "postId")
        Post post;
    }

    static Stream<Map<String, Object>> settings() {
        String asWritten = "org.hibernate.boot.model.naming.PhysicalNamingStrategyStandardImpl";
        return Stream.of(
                Map.of("hibernate.physical_naming_strategy", asWritten),
                Map.of("hibernate.physical_naming_strategy", asWritten, "hibernate.globally_quoted_identifiers", true),
                Map.of("hibernate.default_schema", "social", "hibernate.hbm2ddl.create_namespaces", true),
                Map.of("hibernate.jdbc.batch_size", 20, "hibernate.order_inserts", true));
    }

    @ParameterizedTest
    @MethodSource("settings")
    void aLikeIsStoredAndBatchedWhateverTheSetting(Map<String, Object> settings) throws Exception {
        try (Unit unit = new Unit(DevServer.POSTGRESQL, UnitSettingsTest.class, settings)) {
            JpaCounterPort port = unit.port(builder -> builder.relation(LIKES, MAPPING));
            Counters counters = unit.counters(port);
            Post post = new Post();

            unit.factory.inTransaction(session -> {
                session.persist(post);
                counters.within(port.join(session)).relation(LIKES).add(1L, post.id);
            });
            counters.relation(LIKES).add(2L, post.id);

            assertThat(unit.find(Post.class, post.id).likeCount).isEqualTo(2);
            assertThat(unit.all(PostLike.class)).hasSize(2);
            assertThat(port.callContext()).contains(CallContext.none());
        }
    }

    @Test
    void requestsThatHoldEveryConnectionOfThePoolAllLike() throws Exception {
        Map<String, Object> openInView = Map.of("hibernate.connection.handling_mode", "DELAYED_ACQUISITION_AND_HOLD");
        ThreadLocal<EntityManager> ofRequest = new ThreadLocal<>();
        ExecutorService requests = Executors.newFixedThreadPool(64);
        try (Unit unit = new Unit(DevServer.POSTGRESQL, UnitSettingsTest.class, openInView)) {
            JpaCounterPort port = unit.port(builder -> builder.relation(LIKES, MAPPING));
            long post = unit.persist(new Post()).id;
            try (Counters counters = Counters.builder(port)
                    .callerScope(purpose -> new CallerScope.IdleConnection(port.borrow(ofRequest.get())))
                    .build()) {
                List<Callable<Outcome>> likes = LongStream.rangeClosed(1, 64)
                        .<Callable<Outcome>>mapToObj(member -> () -> unit.factory.fromSession(session -> {
                            ofRequest.set(session);
                            return counters.relation(LIKES).add(member, session.find(Post.class, post).id);
                        }))
                        .toList();
                for (Future<Outcome> like : requests.invokeAll(likes)) {
                    assertThat(like.get().changed()).isTrue();
                }
            }

            assertThat(unit.number("select like_count from post")).isEqualTo(64);
        } finally {
            requests.shutdownNow();
        }
    }
}
