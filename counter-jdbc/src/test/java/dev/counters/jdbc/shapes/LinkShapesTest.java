package dev.counters.jdbc.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.Relation;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinkShapesTest extends ShapeTests {
    private static final Relation<Long, Long> COMMENT_LIKES = Relation.named("comment likes", Long.class, Long.class);

    @ParameterizedTest
    @MethodSource("runs")
    void otherColumnsAreFilledOrLeftToTheirDefaults(Run run) {
        given(run, MEMBERS_AND_POSTS);
        sql("create table post_like (id bigint primary key, " + PAIR + ", created_at timestamp(6) not null,"
                + " note varchar(9) default 'none', unique (member_id, post_id))");
        AtomicLong ids = new AtomicLong(100);
        RelationCounter<Long, Long> likes = open(builder -> builder.relation(
                        LIKES,
                        r -> r.table("post_like")
                                .actor("member_id", "member")
                                .target("post_id", "post")
                                .targetCount("like_cnt")
                                .fill("id", ids::incrementAndGet)
                                .fillNow("created_at")
                                .ignore("note")))
                .relation(LIKES);

        Stream.of(2L, 5L, 1L).forEach(member -> likes.add(member, 1L));

        assertThat(rows("select id, member_id, note from post_like order by id"))
                .containsExactly("101 2 none", "102 5 none", "103 1 none");
        assertThat(rows("select like_cnt from post where id = 1")).containsExactly("3");
        assertThat(paged(page -> likes.actors(1L, page))).containsExactly(1L, 5L, 2L);
    }

    @ParameterizedTest
    @MethodSource("runs")
    void pagesOfRowsWithOneTimeSkipNothingAndLeaveOutNullEnds(Run run) {
        given(
                run,
                "create table bookmark (member_id bigint, post_id bigint,"
                        + " created_at timestamp(6) default current_timestamp(6) not null, unique (member_id, post_id))",
                "insert into bookmark values (9, 1, '2020-03-08 02:30:00.000001'), (1, 1, '2020-03-08 02:30:00.000002'),"
                        + " (2, 1, '2020-03-08 02:30:00.000002'), (3, 1, '2020-03-08 02:30:00.000002'),"
                        + " (null, 1, '2020-03-08 02:30:00.000002')");
        RelationCounter<Long, Long> bookmarks = open(builder -> builder.relation(
                        BOOKMARKS, r -> r.table("bookmark").actor("member_id").target("post_id")))
                .relation(BOOKMARKS);

        bookmarks.add(4L, 1L);

        assertThat(paged(page -> bookmarks.actors(1L, page)))
                .hasSize(5)
                .startsWith(4L)
                .endsWith(9L);
    }

    @ParameterizedTest
    @MethodSource("runs")
    void oneTableHoldsLikesOfPostsAndOfComments(Run run) {
        given(run, MEMBERS_AND_POSTS);
        if (run.server().isPostgreSql()) {
            sql("create type kind as enum ('POST', 'COMMENT')");
        }
        sql(
                "create table comment (id bigint primary key, like_cnt int not null)",
                "insert into comment values (1, 0)",
                "create table likes (member_id bigint, target_id bigint, target_type "
                        + (run.server().isPostgreSql() ? "kind" : "enum('POST', 'COMMENT')")
                        + ", primary key (target_type, target_id, member_id))");
        Counters counters = open(builder -> builder.relation(
                        LIKES,
                        r -> r.table("likes")
                                .constant("target_type", "POST")
                                .actor("member_id", "member")
                                .target("target_id", "post")
                                .targetCount("like_cnt"))
                .relation(
                        COMMENT_LIKES,
                        r -> r.table("likes")
                                .constant("target_type", "COMMENT")
                                .actor("member_id", "member")
                                .target("target_id", "comment")
                                .targetCount("like_cnt")));

        counters.apply(ChangeSet.of(
                Change.add(LIKES, 1L, 1L), Change.add(COMMENT_LIKES, 1L, 1L), Change.add(COMMENT_LIKES, 2L, 1L)));
        counters.relation(COMMENT_LIKES).remove(1L, 1L);

        assertThat(rows("select member_id, target_type from likes order by member_id"))
                .containsExactly("1 POST", "2 COMMENT");
        assertThat(rows("select p.like_cnt, c.like_cnt from post p, comment c where p.id = 1"))
                .containsExactly("1 1");
        assertThat(counters.relation(LIKES).has(2L, 1L)).isFalse();
        assertThat(counters.relation(LIKES).countByActor(2L)).isZero();
        assertThat(counters.relation(LIKES).audit().wrong()).isZero();
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aLikeAndABookmarkShareARowAndRemovingOneKeepsTheOther(Run run) {
        given(run, MEMBERS_AND_POSTS);
        sql("create table reaction (" + PAIR + ", liked smallint not null, saved boolean not null,"
                + " primary key (member_id, post_id))");
        Counters counters = open(
                builder -> builder.relation(
                                LIKES,
                                r -> r.table("reaction")
                                        .state("liked", 1, 0)
                                        .actor("member_id", "member")
                                        .target("post_id", "post")
                                        .targetCount("like_cnt"))
                        .relation(
                                BOOKMARKS,
                                r -> r.table("reaction")
                                        .state("saved", true, false)
                                        .actor("member_id", "member")
                                        .target("post_id", "post")),
                false);
        RelationCounter<Long, Long> likes = counters.relation(LIKES);
        RelationCounter<Long, Long> bookmarks = counters.relation(BOOKMARKS);
        String state = "select member_id, liked, case when saved then 1 else 0 end from reaction where post_id = ";

        counters.apply(ChangeSet.of(Change.add(LIKES, 1L, 1L), Change.add(BOOKMARKS, 1L, 1L)));
        bookmarks.add(2L, 1L);
        likes.remove(1L, 1L);
        assertThat(rows(state + "1 order by member_id")).containsExactly("1 0 1", "2 0 1");
        assertThat(likes.count(1L)).isZero();
        assertThat(bookmarks.count(1L)).isEqualTo(2);

        assertThat(changedOf(8, call -> (call % 2 == 0 ? likes : bookmarks).add(3L, 2L)))
                .isEqualTo(2);
        assertThat(rows(state + "2")).containsExactly("3 1 1");

        likes.removeActor(3L);
        assertThat(rows(state + "2")).containsExactly("3 0 1");
        bookmarks.removeActor(3L);
        assertThat(rows(state + "2")).isEmpty();
        assertThat(rows("select sum(like_cnt) from post")).containsExactly("0");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aSoftDeletedLikeIsGivenAgainRemovedAgainAndPurged(Run run) {
        given(run, MEMBERS_AND_POSTS);
        sql(
                "create table post_like (id IDENTITY primary key, " + PAIR + ", deleted_at timestamp null,"
                        + " created_at timestamp(6) default current_timestamp(6) not null, unique (member_id, post_id))",
                "insert into post_like (member_id, post_id, created_at, deleted_at)"
                        + " values (1, 1, '2020-01-01 00:00:00', '2020-01-02 00:00:00')");
        RelationCounter<Long, Long> likes = open(builder -> builder.relation(
                        LIKES,
                        r -> r.table("post_like")
                                .deletedAt("deleted_at")
                                .actor("member_id", "member")
                                .target("post_id", "post")
                                .targetCount("like_cnt")))
                .relation(LIKES);
        String stored = "select like_cnt, (select count(*) from post_like), (select count(deleted_at) from post_like)"
                + " from post where id = 1";

        assertThat(likes.has(1L, 1L)).isFalse();
        assertThat(likes.add(1L, 1L).value()).isOne();
        assertThat(rows(stored)).containsExactly("1 1 0");
        assertThat(likes.remove(1L, 1L).value()).isZero();
        assertThat(likes.remove(1L, 1L).changed()).isFalse();
        assertThat(rows(stored)).containsExactly("0 1 1");
        assertThat(likes.repair().wrong()).isZero();

        likes.add(2L, 1L);
        likes.toggle(1L, 1L);
        assertThat(paged(page -> likes.actors(1L, page))).containsExactly(1L, 2L);
        likes.remove(1L, 1L);
        likes.removeTarget(1L);
        assertThat(rows(stored)).containsExactly("0 0 0");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void identicalCallsGiveOneChangeWithNoParentRowToLock(Run run) {
        given(run, "create table bookmark (user_id bigint, item_id bigint, primary key (user_id, item_id))");
        RelationCounter<Long, Long> bookmarks = open(
                        builder -> builder.relation(
                                BOOKMARKS,
                                r -> r.table("bookmark").actor("user_id").target("item_id")),
                        false)
                .relation(BOOKMARKS);

        assertThat(changedOf(8, call -> bookmarks.add(70L, 90L))).isOne();
        assertThat(rows("select * from bookmark")).containsExactly("70 90");
        assertThat(changedOf(8, call -> bookmarks.remove(70L, 90L))).isOne();
        assertThat(changedOf(7, call -> bookmarks.toggle(70L, 90L))).isEqualTo(7);
        assertThat(rows("select * from bookmark")).containsExactly("70 90");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void onlyEligibleRowsGainPairsButAnyCanLoseThem(Run run) {
        given(run, MEMBERS_AND_POSTS);
        sql("create table post_like (" + PAIR + ", primary key (member_id, post_id))");
        RelationCounter<Long, Long> likes = open(builder -> builder.relation(
                        LIKES,
                        r -> r.table("post_like")
                                .actor("member_id", "member")
                                .actorWhere("suspended = false")
                                .target("post_id", "post")
                                .targetWhere("deleted = false")
                                .targetCount("like_cnt")))
                .relation(LIKES);
        likes.add(1L, 1L);
        likes.add(2L, 1L);

        sql(
                "update member set suspended = true where id = 1",
                "update post set deleted = true, like_cnt = 9 where id = 1");

        assertRefused(Reason.ACTOR_NOT_ELIGIBLE, () -> likes.add(1L, 2L));
        assertRefused(Reason.TARGET_NOT_ELIGIBLE, () -> likes.add(3L, 1L));
        assertThat(likes.remove(1L, 1L).changed()).isTrue();
        assertThat(likes.repair().wrong()).isOne();
        assertThat(rows("select like_cnt from post order by id")).containsExactly("1", "0", "0");
    }
}
