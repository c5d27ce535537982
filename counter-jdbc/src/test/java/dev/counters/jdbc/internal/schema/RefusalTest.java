package dev.counters.jdbc.internal.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.MappingException.Problem;
import dev.counters.domain.Relation;
import dev.counters.jdbc.mapping.AmountBuilder;
import dev.counters.jdbc.mapping.Value;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RefusalTest extends SchemaTests {
    private static final String KEYED = PAIR + ", primary key (member_id, post_id)";

    @ParameterizedTest
    @MethodSource(ALL)
    void everyProblemIsListedAtOnce(DevServer server) {
        given(server, "create table messy (" + PAIR + ", deleted_at timestamp null, source varchar(9) not null)");
        Tables tables = likes(
                        "messy",
                        r -> r.targetWhere("hiden = false").actorWhere("id = ?").targetCount("likes"))
                .amount(STOCK, a -> a.table("prodcut").value("n"))
                .amount(Amount.named("points", Long.class), a -> a.value("points"));

        assertThat(problems(tables))
                .map(problem -> problem.toString().toLowerCase(Locale.ROOT))
                .satisfiesExactly(
                        text -> assertThat(text).contains("'points' names no table"),
                        text -> assertThat(text).contains("rejects the condition (id = ?) on member"),
                        text -> assertThat(text).contains("post has no column likes", "id, like_cnt, hidden"),
                        text -> assertThat(text).contains("rejects the condition (hiden = false) on post"),
                        text -> assertThat(text).contains("'stock': there is no table prodcut"),
                        text -> assertThat(text).contains("messy.deleted_at", ".deletedat(\"deleted_at\")"),
                        text -> assertThat(text).contains("messy.source is not null", ".fill(\"source\""),
                        text -> assertThat(text).contains("no unique key"));
    }

    @ParameterizedTest
    @MethodSource("products")
    void aDefaultDoesNotExcuseAColumnThatMayBeASwitch(DevServer server) {
        given(
                server,
                "create table flagged (" + KEYED + ", removed_at timestamp not null default '1999-01-01 00:00:00')");

        assertRefused(likes("flagged"), "flagged.removed_at", "may decide whether a row counts");
        assertThat(resolve(likes("flagged", r -> r.ignore("REMOVED_AT"))).relations())
                .containsOnlyKeys(LIKES);
    }

    @ParameterizedTest
    @MethodSource("products")
    void aValueWithAFractionIsRefused(DevServer server) {
        given(server, "create table wallet (id bigint primary key, balance decimal(10,2) not null default 0)");
        Tables tables = new Tables().amount(STOCK, a -> a.table("wallet").value("balance"));

        assertCuredBy(assertRefused(tables, "wallet.balance", "(10,", "whole number"), tables);
    }

    @ParameterizedTest
    @MethodSource("products")
    void idsMustFitTheirColumns(DevServer server) {
        given(server, "create table typed (a varchar(32), b bigint, primary key (a, b))");
        Relation<UUID, String> stars = Relation.named("stars", UUID.class, String.class);

        assertThat(problems(new Tables()
                        .relation(stars, r -> r.table("typed").actor("a").target("b"))))
                .map(Problem::description)
                .satisfiesExactly(
                        text -> assertThat(text).contains("(32), which does not hold UUID ids"),
                        text -> assertThat(text).containsIgnoringCase("typed.b is bigint"));
    }

    @ParameterizedTest
    @MethodSource("products")
    void aLinkColumnMustCompareIdsAsItsParentDoes(DevServer server) {
        String other = server.isH2() ? "varchar_ignorecase(20)" : "varchar(20) collate utf8mb4_bin";
        if (server.isPostgreSql()) {
            given(server, "create extension citext");
            other = "citext";
        }
        given(
                server,
                "create table topic (name " + other + " primary key)",
                "create table star (member_id bigint, topic varchar(20), primary key (member_id, topic))");
        Tables tables = new Tables()
                .relation(
                        Relation.named("stars", Long.class, String.class),
                        r -> r.table("star").actor("member_id").target("topic", "topic"));

        assertCuredBy(assertRefused(tables, "star.topic and topic.name have different collations"), tables);
    }

    @ParameterizedTest
    @MethodSource("innoDb")
    void aTableWithNoTransactionsIsRefused(DevServer server) {
        given(server, "create table old (" + KEYED + ") engine = MyISAM");

        assertCuredBy(assertRefused(likes("old"), "myisam"), likes("old"));
    }

    @ParameterizedTest
    @MethodSource("innoDb")
    void paddedBytesHoldNoUuidAndATinyintOfOneNoCount(DevServer server) {
        given(server, "create table padded (id binary(255) primary key, n tinyint(1))");

        assertThat(problems(new Tables()
                        .amount(
                                Amount.named("n", UUID.class),
                                a -> a.table("padded").value("n"))))
                .map(Problem::description)
                .satisfiesExactly(
                        text -> assertThat(text).contains("padded.n is tinyint(1)"),
                        text -> assertThat(text).contains("padded.id is binary(255)"));
    }

    @ParameterizedTest
    @MethodSource("servers")
    void aTriggerThatKeepsTheCountWouldCountEachPairTwice(DevServer server) {
        given(server, "create table triggered (" + KEYED + ")");
        Map<String, String> bodies = Map.of(
                "counting", "update post set LIKE_CNT = like_cnt + 1 where id = new.post_id",
                "hiding", "update post set hidden = true where like_cnt > 99 and id = new.post_id");
        bodies.forEach((name, body) -> {
            String trigger = "create trigger " + name + " after insert on triggered for each row ";
            if (server.isPostgreSql()) {
                database.execute(
                        "create function " + name + "() returns trigger language plpgsql as $$ begin " + body
                                + "; return new; end $$",
                        trigger + "execute function " + name + "()");
            } else {
                database.execute(trigger + body);
            }
        });
        Tables tables = likes("triggered", r -> r.targetCount("like_cnt"));

        assertCuredBy(assertRefused(tables, "trigger counting already writes post.like_cnt"), tables);
    }

    @Test
    void anUnloggedTableIsNotDurable() {
        given(DevServer.POSTGRESQL, "create unlogged table fleeting (" + KEYED + ")");

        assertCuredBy(assertRefused(likes("fleeting"), "unlogged"), likes("fleeting"));
    }

    @ParameterizedTest
    @MethodSource("products")
    void viewsAndGeneratedColumnsCannotBeWritten(DevServer server) {
        given(
                server,
                "create view seen as select * from post",
                "create table doubled (id bigint primary key, n int, twice int generated always as (n * 2)"
                        + (server.isH2() ? ")" : " stored)"));

        assertRefused(new Tables().amount(STOCK, a -> a.table("seen").value("like_cnt")), "seen is a view");
        assertRefused(new Tables().amount(STOCK, a -> a.table("doubled").value("twice")), "generated by the database");
    }

    @ParameterizedTest
    @MethodSource("products")
    void aRowOfCountsMustBePossibleToCreate(DevServer server) {
        given(
                server,
                "create table counted (" + KEYED + ")",
                "create table stats (post_id bigint primary key, likes int not null, views int not null)");
        Tables tables = likes("counted", r -> r.targetCountIn("stats", "post_id", "likes"));

        assertCuredBy(assertRefused(tables, "stats.views is not null"), tables);
    }

    @Test
    void namesThatDifferOnlyInCaseMustBeSpelledExactly() {
        given(DevServer.POSTGRESQL, "create table twins (id bigint primary key, `Qty` int, `QTY` int)");

        assertRefused(new Tables().amount(STOCK, a -> a.table("twins").value("qty")), "twins.qty or twins.qty");
        assertThat(resolve(new Tables().amount(STOCK, a -> a.table("twins").value("QTY")))
                        .amounts()
                        .get(STOCK)
                        .place()
                        .value()
                        .name())
                .isEqualTo("\"QTY\"");
    }

    @Test
    void mappingsMustNotShareAColumnRowsOrAName() {
        given(DevServer.H2, "create table vote (" + KEYED + ", direction int not null)");
        Tables upvotes = likes("vote", r -> r.state("direction", 1, 0))
                .relation(
                        BOOKMARKS,
                        r -> r.table("vote")
                                .actor("member_id")
                                .target("post_id")
                                .state("direction", -1, 0));
        Tables oneColumn = likes("vote", r -> r.state("direction", 1, 0).targetCount("like_cnt"))
                .amount(STOCK, a -> a.table("POST").value("LIKE_CNT"));
        Tables oneName = likes("vote", r -> r.state("direction", 1, 0))
                .amount(Amount.named("likes", Long.class), a -> a.table("post").value("like_cnt"));

        assertRefused(upvotes, "'bookmarks'", "also those of 'likes'");
        assertRefused(oneColumn, "post.like_cnt already holds a value of 'likes'");
        assertRefused(oneName, "two mappings have this name");
    }

    @Test
    void valuesMustFitTheirColumns() {
        given(DevServer.H2, "create table valued (" + KEYED + ", n smallint not null)");

        assertRefused(likes("valued", r -> r.state("n", "ON", 0)), "cannot hold the string on");
        assertRefused(likes("valued", r -> r.state("n", 70_000, 0)), "cannot hold the integer 70000");
        assertRefused(likes("valued", r -> r.state("n", 1, 1L)), "same value for on and for off");
        assertRefused(likes("valued", r -> r.fillNow("n")), "cannot take the database's time");
        assertRefused(
                likes("valued", r -> r.fill("n", new Value.Expression("next value for nothing"))),
                "rejects next value");
        assertRefused(likes("valued", r -> r.state("n", 1, 0).fill("N", () -> 1)), "two parts");
    }

    @Test
    void whatIsWrittenMustNotIdentifyOrQualifyARow() {
        given(DevServer.H2);
        Function<Consumer<AmountBuilder>, Tables> post =
                more -> new Tables().amount(STOCK, more.andThen(a -> a.table("post")));

        assertRefused(post.apply(a -> a.value("like_cnt").where("like_cnt < 100")), "changes within a batch");
        assertRefused(post.apply(a -> a.value("like_cnt").where("post.hidden = false")), "unqualified");
        assertRefused(post.apply(a -> a.value("like_cnt").version("like_cnt")), "both a version and a value");
        assertRefused(post.apply(a -> a.value("id")), "identifies a row");
    }

    @Test
    void anIncompleteOrRepeatedMappingSaysWhatItLacks() {
        given(DevServer.H2);

        assertThat(problems(new Tables()
                        .relation(
                                LIKES,
                                r -> r.actor("a").actor("b").actorCount("n").targetVersion("v"))))
                .map(Problem::description)
                .containsExactly(
                        "The mapping of 'likes' says actor(..) twice",
                        "The mapping of 'likes' names no link table",
                        "The mapping of 'likes' has actorCount(..), but the actor has no table",
                        "The mapping of 'likes' names no target column");
        assertThatThrownBy(() -> likes(" ")).hasMessage("The mapping of 'likes' gives table(..) a null or blank text");
        assertRefused(likes("\"unclosed"), "there is no table \"unclosed");
    }
}
