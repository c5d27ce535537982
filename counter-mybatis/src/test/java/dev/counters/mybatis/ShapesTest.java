package dev.counters.mybatis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.counters.AmountCounter;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Page;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import dev.counters.domain.Slice;
import dev.counters.jdbc.mapping.Strategy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shapes are the engine's work. This shows that their values and statements survive the way through MyBatis. */
@Tag("every-server")
class ShapesTest {

    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final Relation<Long, Long> BOOKMARKS = Relation.bookmarks(Long.class, Long.class);
    private static final Amount<Long> STOCK = Amount.named("stock", Long.class);

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private DevDatabase database;

    @AfterEach
    void closeAndDropDatabase() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
    }

    @ParameterizedTest
    @MethodSource("dev.counters.devservers.DevServer#available")
    void kindsStatesSoftDeletesAndCountsInAnotherTable(DevServer server) {
        given(
                server,
                "create table post (id bigint primary key)",
                "create table post_stats (post_id bigint primary key, like_cnt int not null, mark_cnt int not null)",
                "create table reaction (kind varchar(10) not null, member_id bigint not null,"
                        + " post_id bigint not null, liked boolean not null, primary key (kind, member_id, post_id))",
                "create table bookmark (member_id bigint not null, post_id bigint not null,"
                        + " deleted_at timestamp null, primary key (member_id, post_id))",
                "insert into post values (1)");
        Counters counters = open(builder -> builder.relation(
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
                                .targetCountIn("post_stats", "post_id", "mark_cnt")));

        for (Relation<Long, Long> relation : List.of(LIKES, BOOKMARKS)) {
            RelationCounter<Long, Long> counter = counters.relation(relation);
            List<Long> counts = Stream.of(1L, 2L, 1L, 1L, 2L)
                    .map(member -> counter.toggle(member, 1L).value())
                    .toList();

            assertThat(counts).containsExactly(1L, 2L, 1L, 2L, 1L);
            assertThat(counter.actors(1L, Page.first(5)).ids()).containsExactly(1L);
            assertThat(counter.audit().wrong()).isZero();
        }

        assertThat(database.queryLong("select like_cnt * 10 + mark_cnt from post_stats"))
                .isEqualTo(11);
        assertThat(database.queryLong("select member_id from reaction where kind = 'POST' and not liked"))
                .isEqualTo(2);
        assertThat(database.queryLong("select member_id from bookmark where deleted_at is not null"))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("dev.counters.devservers.DevServer#available")
    void otherColumnsAreFilledOrLeftToTheirDefaultsAndPairsAreCountedWhenRead(DevServer server) {
        given(
                server,
                "create table post_like (id bigint primary key, member_id bigint not null, post_id bigint not null,"
                        + " created_at timestamp(6) not null, note varchar(9) default 'none',"
                        + " unique (member_id, post_id))");
        AtomicLong ids = new AtomicLong(100);
        Counters counters = open(builder -> builder.relation(
                LIKES,
                r -> r.table("post_like")
                        .actor("member_id")
                        .target("post_id")
                        .fill("id", ids::incrementAndGet)
                        .fillNow("created_at")
                        .ignore("note")));
        RelationCounter<Long, Long> likes = counters.relation(LIKES);

        assertThat(likes.add(2L, 1L).value()).isOne();
        counters.apply(ChangeSet.of(Change.add(LIKES, 5L, 1L), Change.add(LIKES, 1L, 2L)));
        likes.add(1L, 1L);

        assertThat(database.queryLong("select member_id from post_like where id = 102"))
                .isEqualTo(5);
        assertThat(database.queryLong("select count(*) from post_like where note = 'none'"))
                .isEqualTo(4);
        assertThat(likes.count(1L)).isEqualTo(3);
        assertThat(likes.countByActor(1L)).isEqualTo(2);
        Slice<Long> newest = likes.actors(1L, Page.first(2));
        assertThat(newest.ids()).containsExactly(1L, 5L);
        assertThat(likes.actors(1L, newest.next().orElseThrow()).ids()).containsExactly(2L);
    }

    @ParameterizedTest
    @MethodSource("dev.counters.devservers.DevServer#available")
    void onlyEligibleRowsGainPairsButAnyCanLoseThem(DevServer server) {
        given(
                server,
                "create table member (id bigint primary key, suspended boolean not null)",
                "create table post (id bigint primary key, like_cnt int not null, deleted boolean not null)",
                "create table post_like (member_id bigint, post_id bigint, primary key (member_id, post_id))",
                "insert into member values (1, false), (2, false)",
                "insert into post values (1, 0, false), (2, 0, false)");
        RelationCounter<Long, Long> likes = open(builder -> builder.relation(
                        LIKES,
                        r -> r.table("post_like")
                                .actor("member_id", "member")
                                .actorWhere("suspended = false")
                                .target("post_id", "post")
                                .targetWhere("deleted = false")
                                .targetCount("like_cnt")))
                .relation(LIKES);
        assertThat(likes.add(1L, 1L).value()).isOne();

        database.execute(
                "update member set suspended = true where id = 1", "update post set deleted = true where id = 1");

        assertRefused(Reason.ACTOR_NOT_ELIGIBLE, () -> likes.add(1L, 2L));
        assertRefused(Reason.TARGET_NOT_ELIGIBLE, () -> likes.add(2L, 1L));
        assertThat(likes.remove(1L, 1L).changed()).isTrue();
        assertThat(database.queryLong("select sum(like_cnt) from post")).isZero();
        assertThat(database.queryLong("select count(*) from post_like")).isZero();
    }

    @ParameterizedTest
    @MethodSource("dev.counters.devservers.DevServer#available")
    void anAmountIsFoundByItsKeyLimitedToEligibleRowsAndMovesItsVersionUnderEveryStrategy(DevServer server) {
        given(
                server,
                "create table inventory (id bigint primary key, product_id bigint not null unique, quantity int,"
                        + " version int, on_sale boolean)",
                "insert into inventory (id, product_id, on_sale) values (10, 20, true), (20, 10, false)");

        for (Strategy strategy : Strategy.values()) {
            AmountCounter<Long> stock = open(builder -> builder.strategy(strategy)
                            .amount(
                                    STOCK,
                                    a -> a.table("inventory")
                                            .value("quantity")
                                            .key("product_id")
                                            .where("on_sale = true")
                                            .version("version")))
                    .amount(STOCK);

            stock.add(20L, 5);
            assertRefused(Reason.TARGET_NOT_ELIGIBLE, () -> stock.add(10L, 1));
        }

        assertThat(database.queryLong("select quantity from inventory where product_id = 20"))
                .isEqualTo(15);
        assertThat(database.queryLong("select version from inventory where product_id = 20"))
                .isEqualTo(3);
        assertThat(database.queryLong("select count(quantity) + count(version) from inventory where product_id = 10"))
                .isZero();
    }

    private void given(DevServer server, String... statements) {
        database = server.newDatabase();
        opened.push(database);
        database.execute(statements);
    }

    private Counters open(Consumer<MyBatisCounterPort.Builder> mapping) {
        MyBatisCounterPort.Builder builder = MyBatisCounterPort.builder(Sessions.factory(database.pool(2)));
        mapping.accept(builder);
        MyBatisCounterPort port = builder.build();
        opened.push(port);
        Counters counters = Counters.on(port);
        opened.push(counters);
        return counters;
    }

    private static void assertRefused(Reason reason, ThrowingCallable call) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(call)
                .extracting(RefusedException::reason)
                .isEqualTo(reason);
    }
}
