package dev.counters.mybatis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shapes are the engine's work. This shows that their values and statements survive the way through MyBatis. */
class ShapesTest {

    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final Relation<Long, Long> BOOKMARKS = Relation.bookmarks(Long.class, Long.class);

    @ParameterizedTest
    @MethodSource("dev.counters.devservers.DevServer#available")
    @Tag("every-server")
    void kindsStatesSoftDeletesAndCountsInAnotherTable(DevServer server) {
        try (DevDatabase database = server.newDatabase()) {
            database.execute(
                    "create table post (id bigint primary key)",
                    "create table post_stats (post_id bigint primary key, like_cnt int not null, mark_cnt int not null)",
                    "create table reaction (kind varchar(10) not null, member_id bigint not null,"
                            + " post_id bigint not null, liked boolean not null, primary key (kind, member_id, post_id))",
                    "create table bookmark (member_id bigint not null, post_id bigint not null,"
                            + " deleted_at timestamp null, primary key (member_id, post_id))",
                    "insert into post values (1)");
            try (MyBatisCounterPort port = MyBatisCounterPort.builder(Sessions.factory(database.pool(2)))
                            .relation(
                                    LIKES,
                                    r -> r.table("reaction")
                                            .constant("kind", "POST")
                                            .state("liked", true, false)
                                            .actor("member_id")
                                            .target("post_id", "post")
                                            .targetCountIn("post_stats", "post_id", "like_cnt"))
                            .relation(
                                    BOOKMARKS,
                                    r -> r.table("bookmark")
                                            .deletedAt("deleted_at")
                                            .actor("member_id")
                                            .target("post_id", "post")
                                            .targetCountIn("post_stats", "post_id", "mark_cnt"))
                            .build();
                    Counters counters = Counters.on(port)) {
                for (Relation<Long, Long> relation : List.of(LIKES, BOOKMARKS)) {
                    RelationCounter<Long, Long> counter = counters.relation(relation);
                    List<Long> counts = Stream.of(1L, 2L, 1L, 1L, 2L)
                            .map(member -> counter.toggle(member, 1L).value())
                            .toList();

                    assertThat(counts).containsExactly(1L, 2L, 1L, 2L, 1L);
                    assertThat(counter.actors(1L, Page.first(5)).ids()).containsExactly(1L);
                    assertThat(counter.audit().wrong()).isZero();
                }
            }

            assertThat(database.queryLong("select like_cnt * 10 + mark_cnt from post_stats"))
                    .isEqualTo(11);
            assertThat(database.queryLong("select member_id from reaction where kind = 'POST' and not liked"))
                    .isEqualTo(2);
            assertThat(database.queryLong("select member_id from bookmark where deleted_at is not null"))
                    .isEqualTo(2);
        }
    }
}
