package dev.counters.jdbc.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.RepairOptions;
import dev.counters.RepairReport;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Relation;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IdShapesTest extends ShapeTests {
    private static final Relation<UUID, UUID> FOLLOWS = Relation.follows(UUID.class);
    private static final Relation<Long, String> STARS = Relation.named("stars", Long.class, String.class);

    /** H2 has no such column type in its PostgreSQL mode. */
    static Stream<Run> runsThatCanIgnoreCase() {
        return runs().filter(run -> run.server() != DevServer.H2_POSTGRESQL);
    }

    @ParameterizedTest
    @MethodSource("runs")
    void uuidsLieInText(Run run) {
        followEachOther(run, "char(36)", id -> "'" + id + "'");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void uuidsLieInBytes(Run run) {
        boolean postgres = run.server().isPostgreSql();
        followEachOther(
                run,
                postgres ? "bytea" : "binary(16)",
                id -> (postgres ? "'\\x" : "X'") + id.toString().replace("-", "") + "'");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aLinkRefersToAUniqueColumnThatIsNotThePrimaryKey(Run run) {
        given(
                run,
                "create table repository (id IDENTITY primary key, slug varchar(20) not null unique, star_cnt int)",
                "create table star (user_id bigint, slug varchar(20), primary key (user_id, slug),"
                        + " foreign key (slug) references repository (slug))",
                "insert into repository (slug) values ('한글'), ('it''s {a},\"b\"')");
        Counters counters = open(builder -> builder.relation(
                STARS,
                r -> r.table("star")
                        .actor("user_id")
                        .target("slug", "repository", "slug")
                        .targetCount("star_cnt")));
        RelationCounter<Long, String> stars = counters.relation(STARS);

        counters.apply(ChangeSet.of(Change.add(STARS, 1L, "it's {a},\"b\""), Change.add(STARS, 1L, "한글")));
        stars.add(2L, "한글");

        assertThat(rows("select star_cnt from repository order by id")).containsExactly("2", "1");
        assertThat(paged(page -> stars.targets(1L, page))).containsExactlyInAnyOrder("한글", "it's {a},\"b\"");
        assertThat(stars.audit().wrong()).isZero();
    }

    @ParameterizedTest
    @MethodSource("runsThatCanIgnoreCase")
    void idsAreTheSameWhenTheDatabaseSaysSo(Run run) {
        given(run);
        String type = run.server().isH2() ? "varchar_ignorecase(9)" : "varchar(9)";
        if (run.server().isPostgreSql()) {
            sql("create extension if not exists citext");
            type = "citext";
        }
        sql(
                "create table topic (name " + type + " primary key, star_cnt int not null)",
                "create table star (user_id bigint, topic " + type + ", primary key (user_id, topic))",
                "insert into topic values ('Java', 0)");
        Counters counters = open(builder -> builder.relation(
                STARS,
                r -> r.table("star").actor("user_id").target("topic", "topic").targetCount("star_cnt")));
        RelationCounter<Long, String> stars = counters.relation(STARS);

        List<Outcome> both = counters.apply(ChangeSet.of(Change.add(STARS, 1L, "java"), Change.add(STARS, 1L, "JAVA")));

        assertThat(both).map(Outcome::changed).containsExactly(true, false);
        assertThat(stars.counts(List.of("jAva", "JAVA"))).isEqualTo(Map.of("jAva", 1L, "JAVA", 1L));
        assertThat(stars.among(1L, List.of("JAva", "c"))).containsExactly("JAva");
        assertThat(stars.remove(1L, "javA").changed()).isTrue();
        assertThat(rows("select star_cnt, (select count(*) from star) from topic"))
                .containsExactly("0 0");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void idsInAPaddedColumnComeBackAsTheyWereGiven(Run run) {
        given(
                run,
                "create table topic (name char(8) primary key, star_cnt int not null)",
                "create table star (user_id bigint, topic char(8), primary key (user_id, topic))",
                "insert into topic values ('go', 0), ('java', 0), ('c', 0)");
        RelationCounter<Long, String> stars = open(builder -> builder.relation(
                        STARS,
                        r -> r.table("star")
                                .actor("user_id")
                                .target("topic", "topic")
                                .targetCount("star_cnt")))
                .relation(STARS);

        Stream.of("go", "java", "c", "go").forEach(topic -> stars.add(1L, topic));

        assertThat(stars.counts(List.of("go", "c"))).isEqualTo(Map.of("go", 1L, "c", 1L));
        assertThat(paged(page -> stars.targets(1L, page))).containsExactlyInAnyOrder("go", "java", "c");
        assertThat(stars.removeActor(1L)).isEqualTo(3);
        assertThat(rows("select sum(star_cnt) from topic")).containsExactly("0");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void namesMayBeQualifiedReservedOrKorean(Run run) {
        String schema = "shop_" + Long.toHexString(System.nanoTime());
        given(
                run,
                "create schema " + schema,
                "create table " + schema + ".`order` (`key` bigint primary key, `좋아요 수` int not null)",
                "create table `좋아요` (`user` bigint, `Order` bigint, primary key (`user`, `Order`))",
                "insert into " + schema + ".`order` values (1, 0), (2, 0)");
        Counters counters = open(builder -> builder.relation(
                LIKES,
                r -> r.table("좋아요")
                        .actor("USER")
                        .target("order", schema + ".ORDER")
                        .targetCount("좋아요 수")));

        counters.relation(LIKES).add(1L, 1L);
        counters.apply(ChangeSet.of(Change.add(LIKES, 2L, 1L), Change.toggle(LIKES, 2L, 2L)));

        assertThat(rows("select * from " + schema + ".`order` order by 1")).containsExactly("1 2", "2 1");
        assertThat(counters.relation(LIKES).repair().wrong()).isZero();
    }

    private void followEachOther(Run run, String type, Function<UUID, String> literal) {
        UUID low = UUID.fromString("00000000-0000-4000-8000-00000000000a");
        UUID middle = UUID.fromString("7fffffff-0000-4000-8000-00000000000b");
        UUID high = UUID.fromString("ffffffff-0000-4000-8000-00000000000c");
        UUID last = UUID.fromString("ffffffff-ffff-4000-8000-00000000000d");
        given(
                run,
                "create table member (id " + type + " primary key, follower_cnt int, following_cnt int)",
                "create table follow (follower_id " + type + ", followee_id " + type
                        + ", primary key (follower_id, followee_id))");
        Stream.of(low, middle, high, last)
                .forEach(id -> sql("insert into member values (" + literal.apply(id) + ", 0, 0)"));
        RelationCounter<UUID, UUID> follows = open(
                        builder -> builder.relation(
                                FOLLOWS,
                                r -> r.table("follow")
                                        .actor("follower_id", "member")
                                        .actorCount("following_cnt")
                                        .target("followee_id", "member")
                                        .targetCount("follower_cnt")),
                        false)
                .relation(FOLLOWS);

        assertThat(changedOf(6, call -> call % 2 == 0 ? follows.add(low, high) : follows.add(high, low)))
                .isEqualTo(2);
        follows.add(middle, low);
        follows.add(last, low);

        assertThat(rows("select follower_cnt, following_cnt from member where id = " + literal.apply(low)))
                .containsExactly("3 1");
        assertThat(paged(page -> follows.actors(low, page))).containsExactlyInAnyOrder(middle, high, last);
        assertThat(follows.audit(RepairOptions.defaults().chunkSize(3)))
                .extracting(RepairReport::checked, RepairReport::wrong)
                .containsExactly(8L, 0L);
    }
}
