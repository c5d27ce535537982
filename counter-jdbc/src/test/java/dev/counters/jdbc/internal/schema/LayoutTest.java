package dev.counters.jdbc.internal.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Relation;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Column.Kind;
import dev.counters.jdbc.internal.dialect.Database;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.RelationMapping;
import dev.counters.jdbc.mapping.Rows;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jdbc.mapping.Value;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest extends SchemaTests {
    @ParameterizedTest
    @MethodSource(ALL)
    void namesAreFoundInAnyCaseQuotedOrReservedAndInKorean(DevServer server) {
        given(
                server,
                "create table `order` (`Key` bigint primary key, `좋아요 수` int not null)",
                "create table `좋아요` (`user` bigint not null, `a.b` bigint not null, primary key (`user`, `a.b`),"
                        + " foreign key (`user`) references member (id), foreign key (`a.b`) references `order` (`Key`))");

        RelationLayout likes = resolve(new Tables()
                        .relation(
                                LIKES,
                                r -> r.table(" 좋아요 ")
                                        .actor("USER", "`MEMBER`")
                                        .target("\"a.b\"", "Order")
                                        .targetCount("좋아요 수")))
                .relations()
                .get(LIKES);

        Place order = likes.target().parent();
        assertThat(likes.link().table()).isEqualTo(quoted("`좋아요`"));
        assertThat(likes.target().column().name()).isEqualTo(quoted("`a.b`"));
        assertThat(order.table().name()).isEqualTo(quoted("`order`"));
        assertThat(order.table().key().name()).isEqualTo(quoted("`Key`"));
        assertThat(order.value().name()).isEqualTo(quoted("`좋아요 수`"));
        assertThat(likes.target().count()).isSameAs(order);
        assertThat(likes.actor().count()).isNull();
        assertThat(likes.actor().parent().table().rank()).isEqualTo("member");
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aTableInAnotherSchemaIsQualifiedAndRanksApartFromItsNamesake(DevServer server) {
        String schema = "shop_" + Long.toHexString(System.nanoTime());
        given(server, "create schema " + schema, "create table " + schema + ".post (id bigint primary key, n int)");
        try {
            Amount<Long> own = Amount.named("own", Long.class);
            Layout layout = resolve(new Tables()
                    .amount(
                            STOCK,
                            a -> a.table(schema.toUpperCase(Locale.ROOT) + ".\"post\"")
                                    .value("n"))
                    .amount(own, a -> a.table("post").value("like_cnt")));

            Table other = layout.amounts().get(STOCK).place().table();
            assertThat(other.name()).isEqualToIgnoringCase(quoted("`" + schema + "`.`post`"));
            assertThat(other.rank())
                    .isNotEqualTo(layout.amounts().get(own).place().table().rank());
        } finally {
            database.execute("drop table " + schema + ".post", "drop schema " + schema);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {";DATABASE_TO_UPPER=FALSE", ";MODE=Oracle", ";MODE=MSSQLServer", ";MODE=MariaDB", ";MODE=STRICT"
            })
    void h2IsReadInItsOtherModes(String settings) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:" + settings);
                Statement statement = connection.createStatement()) {
            statement.execute("create table Item (Id bigint primary key, Quantity int)");
            Mapping mapping = new Tables()
                    .amount(STOCK, a -> a.table("item").value("quantity").where("Id > 0"))
                    .built();

            Place place = SchemaCheck.resolve(connection, Database.H2, mapping)
                    .amounts()
                    .get(STOCK)
                    .place();

            assertThat(plain(place.value())).isEqualTo("quantity");
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aColumnsRangeComesFromItsType(DevServer server) {
        String unsigned = server.isMySqlFamily() ? " unsigned" : "";
        given(
                server,
                "create table ranges (id bigint primary key, s smallint, d decimal(5,0), wide decimal(30,0), i int"
                        + unsigned + ", b bigint" + unsigned + ")");
        Tables tables = new Tables();
        Stream.of("s", "d", "wide", "i", "b")
                .forEach(name -> tables.amount(
                        Amount.named(name, Long.class), a -> a.table("ranges").value(name)));

        assertThat(resolve(tables).amounts().values())
                .map(amount -> amount.place().value())
                .map(column -> List.of(column.min(), column.max()))
                .containsExactly(
                        List.of(-32_768L, 32_767L),
                        List.of(-99_999L, 99_999L),
                        List.of(Long.MIN_VALUE, Long.MAX_VALUE),
                        server.isMySqlFamily() ? List.of(0L, 4_294_967_295L) : List.of(-2_147_483_648L, 2_147_483_647L),
                        List.of(server.isMySqlFamily() ? 0L : Long.MIN_VALUE, Long.MAX_VALUE));
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void uuidsLieInTextOrBytes(DevServer server) {
        String bytes = server.isPostgreSql() ? "bytea" : "binary(16)";
        given(server, "create table uuids (a char(36) not null, b " + bytes + " not null, primary key (a, b))");
        Relation<UUID, UUID> follows = Relation.follows(UUID.class);

        RelationLayout layout = resolve(new Tables()
                        .relation(follows, r -> r.table("uuids").actor("a").target("b")))
                .relations()
                .get(follows);

        assertThat(layout.actor().column().kind()).isEqualTo(Kind.TEXT);
        assertThat(layout.actor().column().max()).isEqualTo(36);
        assertThat(layout.target().column().kind()).isEqualTo(Kind.BINARY);
    }

    @ParameterizedTest
    @MethodSource("products")
    void bothEndsOfAFollowShareOneTableHoweverItIsSpelled(DevServer server) {
        given(server, "create table follow (a bigint, b bigint, primary key (a, b))");
        Relation<Long, Long> follows = Relation.follows(Long.class);

        RelationLayout layout = resolve(new Tables()
                        .relation(
                                follows,
                                r -> r.table("follow")
                                        .actor("a", "member")
                                        .actorCount("following_cnt")
                                        .target("b", "MEMBER")
                                        .targetCount("follower_cnt"))
                        .strategy(Strategy.OPTIMISTIC_LOCK))
                .relations()
                .get(follows);

        assertThat(layout.actor().parent().table())
                .isSameAs(layout.target().parent().table());
        assertThat(layout.link().recency()).isNull();
        assertThat(layout.strategy()).isEqualTo(Strategy.OPTIMISTIC_LOCK);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void rowsFoundByAnotherKeyAreLockedByThePrimaryKeyAndKeepTheirUpdateTime(DevServer server) {
        String onUpdate = server.isPostgreSql() ? "" : " on update current_timestamp";
        given(
                server,
                "create table shelf (id IDENTITY primary key, product_id bigint not null unique, n int,"
                        + " updated_at timestamp not null default current_timestamp" + onUpdate + ")");

        AmountLayout layout = resolve(new Tables()
                        .amount(
                                STOCK,
                                a -> a.table("shelf")
                                        .key("product_id")
                                        .value("n")
                                        .strategy(Strategy.PESSIMISTIC_LOCK)))
                .amounts()
                .get(STOCK);

        assertThat(plain(layout.place().table().key())).isEqualTo("id");
        assertThat(plain(layout.place().lookup())).isEqualTo("product_id");
        assertThat(layout.place().table().pinned())
                .map(SchemaTests::plain)
                .isEqualTo(server.isPostgreSql() ? List.of() : List.of("updated_at"));
        assertThat(layout.strategy()).isEqualTo(Strategy.PESSIMISTIC_LOCK);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void pagesFollowTheGeneratedKeyUnlessAnIndexServesTheTime(DevServer server) {
        given(
                server,
                "create table paged (id IDENTITY primary key, " + PAIR
                        + ", created_at timestamp(3) not null default current_timestamp(3), unique (member_id, post_id))");
        Link before = resolve(likes("paged")).relations().get(LIKES).link();
        database.execute("create index paged_time on paged (post_id, created_at)");
        Link after = resolve(likes("paged")).relations().get(LIKES).link();

        assertThat(plain(before.recency())).isEqualTo("id");
        assertThat(before.uniqueRecency()).isTrue();
        assertThat(plain(after.recency())).isEqualTo("created_at");
        assertThat(after.uniqueRecency()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("products")
    void relationsThatShareRowsKnowEachOthersSwitches(DevServer server) {
        given(
                server,
                "create table reaction (id IDENTITY primary key, " + PAIR
                        + ", liked smallint not null, saved boolean not null,"
                        + " created_at timestamp not null default current_timestamp, unique (member_id, post_id))");

        Layout layout = resolve(likes("reaction", r -> r.state("liked", true, false))
                .relation(
                        BOOKMARKS,
                        r -> r.table("reaction")
                                .actor("member_id")
                                .target("post_id")
                                .state("saved", true, false)));

        Link likes = layout.relations().get(LIKES).link();
        Link bookmarks = layout.relations().get(BOOKMARKS).link();
        assertThat(likes.siblings()).containsExactly(bookmarks.state());
        assertThat(bookmarks.siblings()).containsExactly(likes.state());
        assertThat(likes.state().on().value()).isEqualTo(1L);
        assertThat(plain(likes.recency())).isEqualTo("created_at");
        assertThat(likes.stamps()).containsExactly(new Assignment(likes.recency(), new Value.Now()));
    }

    @ParameterizedTest
    @MethodSource("products")
    void aTableOfCountsRanksAfterItsParentAndStartsOtherCountsAtZero(DevServer server) {
        given(
                server,
                "create table a_stats (post_id bigint primary key, likes int not null, saves int not null)",
                "create table kinds (" + PAIR + ", kind varchar(4) not null, primary key (kind, post_id, member_id))");

        Layout layout =
                resolve(likes("kinds", r -> r.constant("kind", "LIKE").targetCountIn("a_stats", "post_id", "likes"))
                        .relation(
                                BOOKMARKS,
                                r -> r.table("kinds")
                                        .actor("member_id")
                                        .target("post_id", "post")
                                        .constant("kind", "SAVE")
                                        .targetCountIn("a_stats", "post_id", "saves")));

        Place counts = layout.relations().get(LIKES).target().count();
        Column saves = layout.relations().get(BOOKMARKS).target().count().value();
        assertThat(counts.table().rank()).isEqualTo("post a_stats");
        assertThat(counts.newRow()).containsExactly(new Assignment(saves, new Value.Constant(0L)));
    }

    @ParameterizedTest
    @MethodSource("products")
    void aTenantMayBePartOfAKeyOrNot(DevServer server) {
        given(
                server,
                "create table tenant_post (tenant int, id bigint, n int, primary key (tenant, id))",
                "create table tenant_like (tenant int not null, " + PAIR
                        + ", note text, primary key (member_id, post_id),"
                        + " foreign key (tenant, post_id) references tenant_post (tenant, id))");
        Map<String, Value> tenant = Map.of("tenant", new Value.OfSession(session -> 7));
        Rows posts = new Rows("tenant_post", null, null, "n", null, tenant, Map.of());
        RelationMapping mapping = new RelationMapping(
                LIKES,
                "tenant_like",
                new RelationMapping.End("member_id", null, null),
                new RelationMapping.End("post_id", posts, null),
                tenant,
                Map.of(),
                List.of(),
                true,
                null,
                Strategy.ATOMIC_UPDATE,
                false);

        RelationLayout layout = resolve(new Mapping(List.of(mapping), List.of(), List.of()))
                .relations()
                .get(LIKES);

        Table table = layout.target().parent().table();
        assertThat(plain(table.key())).isEqualTo("id");
        assertThat(table.scope()).map(Assignment::value).containsExactly(tenant.get("tenant"));
        assertThat(layout.link().constants()).map(Assignment::value).containsExactly(tenant.get("tenant"));
    }

    @Test
    void postgresDomainsSerialsAndPartitionsAreUnderstood() {
        given(
                DevServer.POSTGRESQL,
                "create domain code as char(8)",
                "create table parted (id bigint primary key, n int) partition by hash (id)",
                "create table parted_0 partition of parted for values with (modulus 1, remainder 0)",
                "create table coded (id uuid primary key default gen_random_uuid(), no bigserial, who code not null,"
                        + " post_id bigint references parted, at timestamp default (now() at time zone 'utc'),"
                        + " unique (who, post_id) include (at))");
        Relation<String, Long> stars = Relation.named("stars", String.class, Long.class);

        RelationLayout layout = resolve(new Tables()
                        .relation(
                                stars,
                                r -> r.table("coded")
                                        .actor("who")
                                        .target("post_id", "parted")
                                        .targetCount("n")))
                .relations()
                .get(stars);

        assertThat(layout.actor().column()).isEqualTo(new Column("\"who\"", "bpchar", Kind.TEXT, 0, 8));
        assertThat(plain(layout.link().recency())).isEqualTo("no");
    }
}
