package dev.counters.jdbc.internal.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Relation;
import dev.counters.jdbc.mapping.RelationBuilder;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KeyRefusalTest extends SchemaTests {
    @ParameterizedTest
    @MethodSource(ALL)
    void theFixForAMissingKeyKeepsTheOldestRowOfEachPair(DevServer server) {
        given(
                server,
                "create table loose (id bigint primary key, " + PAIR + ")",
                "insert into loose values (1, 1, 1), (2, 1, 1), (4, 1, 2), (8, 2, 1), (16, 1, 1), (32, 2, 1)");
        Tables tables = likes("loose", r -> r.fill("id", () -> 0));

        assertCuredBy(assertRefused(tables, "no unique key on (member_id, post_id)", "repair()"), tables);

        assertThat(database.queryLong("select sum(id) from loose")).isEqualTo(1 + 4 + 8);
    }

    @ParameterizedTest
    @MethodSource("products")
    void theFixWorksWithNoPrimaryKeyAndKeepsTheRowThatIsSwitchedOn(DevServer server) {
        given(
                server,
                "create table bare (" + PAIR + ", status char(1) not null)",
                "insert into bare values (1, 1, 'N'), (1, 1, 'Y'), (1, 1, 'Y'), (2, 1, 'N')");
        Tables tables = likes("bare", r -> r.state("status", 'Y', 'N'));

        assertCuredBy(assertRefused(tables, "no unique key"), tables);

        assertThat(database.queryLong("select count(*) from bare")).isEqualTo(2);
        assertThat(database.queryLong("select member_id from bare where status = 'Y'"))
                .isOne();
    }

    @ParameterizedTest
    @MethodSource("products")
    void aKeyWithOneMoreColumnIsNoKeyOnThePair(DevServer server) {
        given(
                server,
                "create table wide (" + PAIR + ", deleted_at timestamp null, unique (member_id, post_id, deleted_at))");
        Tables tables = likes("wide", r -> r.deletedAt("deleted_at"));

        assertCuredBy(assertRefused(tables, "no unique key", "has more columns"), tables);
    }

    @ParameterizedTest
    @MethodSource("products")
    void aNarrowerKeyWouldRejectNewPairs(DevServer server) {
        given(server, "create table narrow (" + PAIR + ", primary key (member_id, post_id), unique (member_id))");

        assertCuredBy(assertRefused(likes("narrow"), "(member_id)", "may reject a pair"), likes("narrow"));
    }

    @ParameterizedTest
    @MethodSource("products")
    void aKindMustBePartOfTheKey(DevServer server) {
        given(server, "create table kindless (" + PAIR + ", kind int not null, primary key (member_id, post_id))");

        assertThat(problems(likes("kindless", r -> r.constant("kind", 1))))
                .satisfiesExactly(
                        missing -> assertThat(missing.description()).containsIgnoringCase("(member_id, post_id, kind)"),
                        narrow -> assertThat(narrow.description()).contains("may reject a pair"));
    }

    @Test
    void partialDeferrableAndExpressionKeysAreNotPlainKeys() {
        given(
                DevServer.POSTGRESQL,
                "create table partly (" + PAIR + ", deleted_at timestamp)",
                "create unique index on partly (member_id, post_id) where deleted_at is null",
                "create table late (" + PAIR + ", unique (member_id, post_id), unique (post_id, member_id) deferrable)",
                "create table mutual (" + PAIR + ", primary key (member_id, post_id))",
                "create unique index on mutual (least(member_id, post_id), greatest(member_id, post_id))");
        Tables partly = likes("partly", r -> r.deletedAt("deleted_at"));

        assertCuredBy(assertRefused(partly, "no unique key", "is partial"), partly);
        assertCuredBy(assertRefused(likes("late"), "is deferrable"), likes("late"));
        assertCuredBy(assertRefused(likes("mutual"), "on an expression"), likes("mutual"));
    }

    @ParameterizedTest
    @MethodSource("innoDb")
    void aKeyOnAPrefixTakesDifferentIdsForOne(DevServer server) {
        given(
                server,
                "create table tagged (member_id bigint, tag varchar(40), unique (member_id, tag), unique short (member_id, tag(8)))");
        Tables tables = new Tables()
                .relation(
                        Relation.named("tags", Long.class, String.class),
                        r -> r.table("tagged").actor("member_id").target("tag"));

        assertCuredBy(assertRefused(tables, "short", "only a prefix"), tables);
    }

    @ParameterizedTest
    @MethodSource("products")
    void anAmountsKeyMustBeUnique(DevServer server) {
        given(server, "create table bin (site int, slot int, product_id bigint, n int, primary key (site, slot))");
        Tables byProduct =
                new Tables().amount(STOCK, a -> a.table("bin").key("product_id").value("n"));

        assertRefused(new Tables().amount(STOCK, a -> a.table("bin").value("n")), "several columns", ".key(");
        assertCuredBy(assertRefused(byProduct, "bin.product_id has no plain unique key"), byProduct);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aForeignKeyMustLeadToTheMappedParent(DevServer server) {
        given(
                server,
                "create table referring (" + PAIR + ", primary key (member_id, post_id),"
                        + " foreign key (member_id) references member (id))");
        Function<Consumer<RelationBuilder>, Tables> with = actor -> new Tables()
                .relation(LIKES, actor.andThen(r -> r.table("referring").target("post_id")));

        assertRefused(
                with.apply(r -> r.actor("member_id")), "does not name", ".actor(\"member_id\", \"member\", \"id\")");
        assertRefused(with.apply(r -> r.actor("member_id", "post")), "foreign key to member.id, not to post.id");
    }

    @ParameterizedTest
    @MethodSource("products")
    void aThirdForeignKeyIntoACountedTableWouldLockOutOfOrder(DevServer server) {
        given(
                server,
                "create table via (" + PAIR + ", via_id bigint, primary key (member_id, post_id),"
                        + " foreign key (via_id) references post (id))");

        assertRefused(
                likes("via", r -> r.targetCount("like_cnt").fill("via_id", () -> 1)), "via.via_id", "out of order");
    }

    @Test
    void twoKeysOfATableWithNoSimplePrimaryKeyGiveNoLockOrder() {
        given(DevServer.H2, "create table keyless (a bigint unique, b bigint unique, x int, y int)");

        assertRefused(
                new Tables()
                        .amount(STOCK, a -> a.table("keyless").key("a").value("x"))
                        .amount(
                                Amount.named("points", Long.class),
                                a -> a.table("keyless").key("b").value("y")),
                "order to lock in");
    }
}
