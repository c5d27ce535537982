package dev.counters.jdbc.engine;

import static dev.counters.jdbc.engine.Shop.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Drift;
import dev.counters.domain.MappingException;
import dev.counters.domain.Relation;
import dev.counters.jdbc.JdbcCounterPort;
import java.sql.Connection;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DeferredCountsTest {

    private static final Duration OFTEN = Duration.ofMillis(20);

    @OnEveryServer
    void openTransactionsShareAHotRowAndALateCommitIsStillFolded(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            JdbcCounterPort port = shop.port(shop.mapping(true).createTables());
            Counters counters = shop.counters(port);
            Connection late = shop.transaction();
            Connection early = shop.transaction();

            counters.within(port.join(late)).relation(LIKES).add(1L, 1L);
            counters.within(port.join(early)).relation(LIKES).add(2L, 1L);
            early.commit();
            assertThat(counters.relation(LIKES).count(1L)).isEqualTo(1);
            if (!server.isMySqlFamily()) {
                // On InnoDB the open transaction's foreign key keeps the fold out.
                awaitColumn(shop, 1, 1);
            }
            late.commit();

            assertThat(counters.relation(LIKES).count(1L)).isEqualTo(2);
            awaitColumn(shop, 1, 2);
            assertThat(shop.rows("counter_delta")).isZero();
        }
    }

    @OnEveryServer
    void aHeldRowDelaysOnlyItsOwnColumnAndShowsAsLag(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            shop.mapping(true).createTables().build().close();
            leaveBehind(shop, 1, 1);
            leaveBehind(shop, 1, 2);
            Connection holder = shop.transaction();
            holder.createStatement().executeUpdate("update post set hidden = 1 where id = 1");

            JdbcCounterPort port = shop.port(shop.mapping(true));

            awaitColumn(shop, 2, 1);
            await().pollInterval(OFTEN).until(() -> port.deferredLag().toMillis() > 200);
            assertThat(shop.column(1)).isZero();
            assertThat(shop.counters(port).relation(LIKES).count(1L)).isEqualTo(1);
            holder.rollback();
            awaitColumn(shop, 1, 1);
            await().pollInterval(OFTEN).until(() -> port.deferredLag().isZero());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void aMappingThatIsNoLongerDeferredCountsAndFoldsWhatWasLeft(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            RelationCounter<Long, Long> likes =
                    shop.counters(shop.port(shop.mapping(false).createTables())).relation(LIKES);
            leaveBehind(shop, 1, 1);
            leaveBehind(shop, 2, 1);

            assertThat(likes.counts(List.of(1L, 2L))).isEqualTo(Map.of(1L, 2L, 2L, 0L));
            assertThat(likes.audit().wrong()).isZero();
            assertThat(likes.remove(1L, 1L).value()).isEqualTo(1);
            assertThat(likes.count(1L)).isEqualTo(1);

            await().pollInterval(OFTEN).until(() -> shop.rows("counter_delta") == 0);
            assertThat(shop.column(1)).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void instancesThatFoldOneLongBacklogTogetherCountEachDeltaOnce(DevServer server) throws Exception {
        try (Shop shop = new Shop(server)) {
            shop.mapping(true).createTables().build().close();
            // More than one fold takes, and whichever part it takes first may sum to less than zero.
            appendDeltas(shop, 21_000, -1);
            appendDeltas(shop, 21_005, 1);

            for (int instance = 0; instance < 3; instance++) {
                shop.port(shop.mapping(true));
            }

            await().atMost(Duration.ofMinutes(1)).until(() -> shop.rows("counter_delta") == 0);
            assertThat(shop.column(1)).isEqualTo(5);
        }
    }

    @Test
    void aHotRowIsStillFoldedWhenALongTransactionLeavesNoLull() throws Exception {
        try (Shop shop = new Shop(DevServer.POSTGRESQL)) {
            JdbcCounterPort port = shop.port(shop.mapping(true).createTables());
            Counters counters = shop.counters(port);
            Connection open = shop.transaction();
            counters.within(port.join(open)).relation(LIKES).add(1L, 1L);

            appendDeltas(shop, 100, 1);

            awaitColumn(shop, 1, 100);
            assertThat(counters.relation(LIKES).add(2L, 1L).value()).isEqualTo(101);
            open.commit();
            awaitColumn(shop, 1, 102);
        }
    }

    @Test
    void onlyAHotRowsFoldKeepsWritersOut() throws Exception {
        try (Shop shop = new Shop(DevServer.POSTGRESQL)) {
            shop.mapping(true).createTables().build().close();
            shop.database.execute(
                    """
                    create function note_lull() returns trigger language plpgsql as $$ begin
                      new.hidden = (select count(*) from pg_locks where pid = pg_backend_pid()
                        and relation = 'counter_delta'::regclass and mode = 'ShareRowExclusiveLock');
                      return new;
                    end $$""", "create trigger note_lull before update on post for each row execute function note_lull()");
            appendDeltas(shop, 100, 1);
            leaveBehind(shop, 1, 2);

            shop.port(shop.mapping(true));

            awaitColumn(shop, 1, 100);
            awaitColumn(shop, 2, 1);
            assertThat(shop.database.queryLong("select sum(id) from post where hidden = 1"))
                    .as("the hot post alone")
                    .isEqualTo(1);
        }
    }

    @Test
    void anAuditSeesDriftThatAPendingDeltaHides() throws Exception {
        try (Shop shop = new Shop(DevServer.POSTGRESQL)) {
            shop.mapping(true).createTables().build().close();
            leaveBehind(shop, 1, 1);
            shop.database.execute("update post set like_cnt = 1 where id = 1");
            Connection holder = shop.transaction();
            holder.createStatement().executeUpdate("update post set hidden = 1 where id = 1");
            RelationCounter<Long, Long> likes =
                    shop.counters(shop.port(shop.mapping(true))).relation(LIKES);

            assertThat(likes.audit().sample()).containsExactly(new Drift(LIKES.targetSide(), 1L, 2, 1));

            holder.rollback();
            likes.repair();
            await().pollInterval(OFTEN).until(() -> shop.rows("counter_delta") == 0);
            assertThat(shop.column(1)).isEqualTo(1);
        }
    }

    @Test
    void eachTenantReadsAndFoldsOnlyItsOwnDeltas() throws Exception {
        try (Shop shop = new Shop(DevServer.MARIADB)) {
            Tenants tenants = new Tenants();
            JdbcCounterPort port =
                    shop.port(shop.mapping(true).callContext(tenants).createTables());
            Counters counters = shop.counters(port);
            Connection open = shop.transaction();
            RelationCounter<Long, Long> likes = counters.within(port.join(open)).relation(LIKES);

            tenants.call("ACME", () -> likes.add(1L, 1L));

            assertThat(tenants.call("ACME", () -> likes.count(1L))).isEqualTo(1);
            assertThat(tenants.call("acme", () -> likes.count(1L))).isZero();
            open.commit();
            awaitColumn(shop, 1, 1);
        }
    }

    @Test
    void aBusyRowIsFoldedThoughEveryOtherRoundFails() throws Exception {
        AtomicBoolean started = new AtomicBoolean();
        AtomicInteger rounds = new AtomicInteger();
        Tenants flaky = new Tenants() {
            @Override
            public Collection<String> all() {
                if (started.get() && rounds.incrementAndGet() % 2 == 1) {
                    throw new IllegalStateException("The list of tenants is unavailable");
                }
                return List.of("");
            }
        };
        try (Shop shop = new Shop(DevServer.H2)) {
            shop.port(shop.mapping(true).callContext(flaky).createTables());
            started.set(true);

            appendDeltas(shop, 2, 1);

            awaitColumn(shop, 1, 2);
        }
    }

    @Test
    void twoPortsThatGiveTheirRelationsOneNameKeepTheirDeltasApart() throws Exception {
        try (Shop shop = new Shop(DevServer.H2)) {
            shop.database.execute(
                    "create table wish (person_id bigint, product_id bigint, primary key (person_id, product_id))");
            JdbcCounterPort posts = shop.port(shop.mapping(true).createTables());
            JdbcCounterPort products = shop.port(JdbcCounterPort.builder(shop.pool)
                    .relation(
                            LIKES,
                            r -> r.table("wish")
                                    .actor("person_id", "person")
                                    .target("product_id", "product")
                                    .targetCount("revision")));
            Connection open = shop.transaction();

            shop.counters(posts).within(posts.join(open)).relation(LIKES).add(1L, 1L);

            assertThat(shop.counters(products)
                            .within(products.join(open))
                            .relation(LIKES)
                            .count(1L))
                    .isZero();
        }
    }

    @Test
    void aTextIdWithNoTableIsCountedUnderTheSpellingOfItsRowOfCounts() throws Exception {
        Relation<Long, String> tags = Relation.named("tags", Long.class, String.class);
        try (Shop shop = new Shop(DevServer.MARIADB)) {
            shop.database.execute(
                    "create table tag_stats (tag varchar(20) primary key, uses int not null)",
                    "create table tagging (person_id bigint, tag varchar(20), primary key (person_id, tag))",
                    "insert into tag_stats values ('java', 0)");
            JdbcCounterPort port = shop.port(JdbcCounterPort.builder(shop.pool)
                    .relation(
                            tags,
                            r -> r.table("tagging")
                                    .actor("person_id", "person")
                                    .target("tag")
                                    .targetCountIn("tag_stats", "tag", "uses")
                                    .deferred())
                    .createTables());
            RelationCounter<Long, String> uses =
                    shop.counters(port).within(port.join(shop.transaction())).relation(tags);

            uses.add(1L, "JAVA");

            assertThat(uses.counts(List.of("java", "Java"))).isEqualTo(Map.of("java", 1L, "Java", 1L));
        }
    }

    @Test
    void closingFoldsWhatIsPending() throws Exception {
        try (Shop shop = new Shop(DevServer.H2)) {
            DataSource dataSource = shop.pool;
            JdbcCounterPort port = JdbcCounterPort.builder(dataSource)
                    .relation(
                            LIKES,
                            r -> r.table("post_like")
                                    .actor("person_id", "person")
                                    .target("post_id", "post")
                                    .targetCount("like_cnt")
                                    .deferred())
                    .createTables()
                    .build();
            shop.counters(port).relation(LIKES).add(1L, 1L);
            awaitColumn(shop, 1, 1);
            appendDeltas(shop, 2, 1);

            port.close();

            assertThat(shop.column(1)).isEqualTo(3);
        }
    }

    @Test
    void aMissingTableIsRefusedAtStartUpWithItsDdlFile() throws Exception {
        try (Shop shop = new Shop(DevServer.POSTGRESQL)) {
            assertThatThrownBy(shop.mapping(true)::build)
                    .isInstanceOf(MappingException.class)
                    .hasMessageContainingAll("counter_delta", "dev/counters/jdbc/ddl/postgresql.sql", "createTables");
        }
    }

    /** What a process leaves when it dies after a deferred like. */
    private static void leaveBehind(Shop shop, long person, long post) {
        shop.database.execute(
                "insert into post_like values (" + person + ", " + post + ")",
                "insert into counter_delta (tenant, count_column, row_key, delta) values ('', 'post.like_cnt', '" + post
                        + "', 1)");
    }

    private static void appendDeltas(Shop shop, int rows, int delta) {
        shop.database.execute("insert into counter_delta (tenant, count_column, row_key, delta) values "
                + String.join(",", Collections.nCopies(rows, "('', 'post.like_cnt', '1', " + delta + ")")));
    }

    private static void awaitColumn(Shop shop, long post, long value) {
        await().pollInterval(OFTEN).until(() -> shop.column(post) == value);
    }
}
