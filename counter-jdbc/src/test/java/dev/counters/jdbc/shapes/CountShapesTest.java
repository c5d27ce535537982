package dev.counters.jdbc.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.counters.AmountCounter;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.RefusedException;
import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CountShapesTest extends ShapeTests {
    private static final String POST_LIKE = "create table post_like (" + PAIR + ", primary key (member_id, post_id))";

    @ParameterizedTest
    @MethodSource("runs")
    void firstLikesAndBookmarksRaceToCreateTheRowOfCounts(Run run) {
        given(run, MEMBERS_AND_POSTS);
        sql(
                POST_LIKE,
                POST_LIKE.replace("post_like", "bookmark"),
                "create table post_stats (id IDENTITY primary key, post_id bigint not null unique, like_cnt int not null,"
                        + " save_cnt int not null, foreign key (post_id) references post (id))");
        Counters counters = open(
                builder -> builder.relation(
                                LIKES,
                                r -> r.table("post_like")
                                        .actor("member_id", "member")
                                        .target("post_id", "post")
                                        .targetCountIn("post_stats", "post_id", "like_cnt"))
                        .relation(
                                BOOKMARKS,
                                r -> r.table("bookmark")
                                        .actor("member_id", "member")
                                        .target("post_id", "post")
                                        .targetCountIn("post_stats", "post_id", "save_cnt")),
                false);
        RelationCounter<Long, Long> likes = counters.relation(LIKES);

        assertThat(likes.count(1L)).isZero();
        assertThat(changedOf(
                        8,
                        member -> counters.relation(member > 5 ? BOOKMARKS : LIKES)
                                .add(member, 1L)))
                .isEqualTo(8);
        counters.apply(ChangeSet.of(Change.add(LIKES, 1L, 2L), Change.add(BOOKMARKS, 1L, 2L)));
        assertRefused(Reason.TARGET_MISSING, () -> likes.add(1L, 99L));
        sql("insert into post_like values (1, 3), (2, 3)");

        assertThat(likes.repair().wrong()).isOne();
        assertThat(rows("select post_id, like_cnt, save_cnt from post_stats order by post_id"))
                .containsExactly("1 5 3", "2 1 1", "3 2 0");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aRowOfCountsNeedsNoParent(Run run) {
        given(run, POST_LIKE, "create table post_stats (post_id bigint primary key, like_cnt int not null)");
        RelationCounter<Long, Long> likes = open(
                        builder -> builder.relation(
                                LIKES,
                                r -> r.table("post_like")
                                        .actor("member_id")
                                        .target("post_id")
                                        .targetCountIn("post_stats", "post_id", "like_cnt")),
                        false)
                .relation(LIKES);

        long deadlocks = deadlocks();
        for (long post : LongStream.rangeClosed(1, 6).toArray()) {
            assertThat(changedOf(8, call -> likes.add(call % 4, post))).isEqualTo(4);
        }
        assertThat(deadlocks()).isEqualTo(deadlocks);
        sql("insert into post_like values (1, 99)");

        assertThat(likes.repair().wrong()).isOne();
        assertThat(rows("select like_cnt, count(*) from post_stats group by like_cnt order by like_cnt"))
                .containsExactly("1 1", "4 6");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void anAmountIsFoundByItsKeyLimitedToEligibleRowsAndMovesOnlyItsVersion(Run run) {
        given(
                run,
                "create table inventory (id IDENTITY primary key, product_id bigint not null unique, quantity decimal(3,0),"
                        + " version int, on_sale boolean, updated_at timestamp null"
                        + (run.server().isPostgreSql() ? ")" : " on update current_timestamp)"),
                "insert into inventory (product_id, on_sale) values (20, true), (10, false)");
        AmountCounter<Long> stock = open(builder -> builder.amount(
                        STOCK,
                        a -> a.table("inventory")
                                .value("quantity")
                                .key("product_id")
                                .where("on_sale = true")
                                .version("version")))
                .amount(STOCK);

        assertThat(stock.add(20L, 999).value()).isEqualTo(999);
        assertRefused(Reason.OUT_OF_BOUNDS, () -> stock.add(20L, 1));
        assertRefused(Reason.TARGET_NOT_ELIGIBLE, () -> stock.add(10L, 1));
        stock.set(20L, 5);

        assertThat(rows("select product_id, quantity, version, updated_at from inventory order by product_id"))
                .containsExactly("10 null null null", "20 5 2 null");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aCountKeepsWithinItsColumnAndAnIdBeyondAColumnIsNotFound(Run run) {
        String type = run.server().isMySqlFamily() ? "smallint unsigned" : "smallint";
        long most = run.server().isMySqlFamily() ? 65_535 : 32_767;
        given(
                run,
                "create table post (id " + type + " primary key, like_cnt " + type
                        + " not null, version bigint not null)",
                "create table post_like (member_id bigint, post_id " + type + ", primary key (member_id, post_id))",
                "insert into post values (1, " + most + ", 0), (2, 0, 0)",
                "insert into post_like values (1, 2)");
        RelationCounter<Long, Long> likes = open(builder -> builder.relation(
                        LIKES,
                        r -> r.table("post_like")
                                .actor("member_id")
                                .target("post_id", "post")
                                .targetCount("like_cnt")
                                .version("version")))
                .relation(LIKES);

        assertRefused(Reason.OUT_OF_BOUNDS, () -> likes.add(1L, 1L));
        assertThat(likes.remove(1L, 2L).value()).isZero();
        assertThat(likes.count(1L << 32 | 1)).isZero();
        assertThatThrownBy(() -> likes.add(1L, 1L << 32 | 1))
                .isInstanceOfAny(RefusedException.class, IllegalArgumentException.class);
        likes.add(1L, 2L);
        likes.remove(1L, 2L);

        assertThat(rows("select like_cnt from post order by id")).containsExactly(String.valueOf(most), "0");
        assertThat(rows("select count(*) from post where version >= 2")).containsExactly("1");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aDeferredCountInAnotherTableIsExactAtOnceAndFoldedLater(Run run) {
        given(run, MEMBERS_AND_POSTS);
        sql(POST_LIKE, "create table post_stats (post_id bigint primary key, like_cnt int not null)");
        RelationCounter<Long, Long> likes = open(builder -> builder.relation(
                                LIKES,
                                r -> r.table("post_like")
                                        .actor("member_id", "member")
                                        .target("post_id", "post")
                                        .targetCountIn("post_stats", "post_id", "like_cnt")
                                        .deferred())
                        .createTables())
                .relation(LIKES);

        assertThat(changedOf(4, member -> likes.add(member, 1L))).isEqualTo(4);

        assertThat(likes.count(1L)).isEqualTo(4);
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(20))
                .untilAsserted(
                        () -> assertThat(rows("select * from post_stats")).containsExactly("1 4"));
    }
}
