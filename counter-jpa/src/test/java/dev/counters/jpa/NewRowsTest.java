package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Relation;
import dev.counters.jpa.NewRowEntities.ActiveLike;
import dev.counters.jpa.NewRowEntities.DatedLike;
import dev.counters.jpa.NewRowEntities.FilledLike;
import dev.counters.jpa.NewRowEntities.Interest;
import dev.counters.jpa.NewRowEntities.Pairing;
import dev.counters.jpa.NewRowEntities.PooledLike;
import dev.counters.jpa.NewRowEntities.PrefixedLike;
import dev.counters.jpa.NewRowEntities.Reaction;
import dev.counters.jpa.NewRowEntities.SequenceLike;
import dev.counters.jpa.NewRowEntities.SoftLike;
import dev.counters.jpa.NewRowEntities.Source;
import dev.counters.jpa.NewRowEntities.StampedLike;
import dev.counters.jpa.NewRowEntities.UuidLike;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A row that the library inserts or switches is one that Hibernate could have written, and reads back as its own. */
class NewRowsTest {

    abstract static class Run extends OnEveryDialect {
        Run(DevServer server) {
            // No machine is in this zone, so a time that is bound in the JVM's own comes back wrong.
            super(server, NewRowEntities.class, Map.of("hibernate.jdbc.time_zone", "GMT+03:17"));
        }

        @Test
        void idsFromASequenceNeverCollideWithHibernatesOwn() {
            takeTurnsWithHibernate(SequenceLike.class, SequenceLike::new);
        }

        @Test
        void idsFromAPooledSequenceNeverCollideWithHibernatesOwn() {
            takeTurnsWithHibernate(PooledLike.class, PooledLike::new);
        }

        @Test
        void generatedUuidsAreStoredInTheFormThatHibernateLooksFor() {
            takeTurnsWithHibernate(UuidLike.class, UuidLike::new);

            assertThat(unit.all(UuidLike.class))
                    .allSatisfy(like -> assertThat(unit.find(UuidLike.class, like.id).postId)
                            .isEqualTo(like.postId));
        }

        @Test
        void anApplicationsOwnGeneratorGivesIdsAndMayRunAQuery() {
            takeTurnsWithHibernate(PrefixedLike.class, PrefixedLike::new);

            assertThat(unit.all(PrefixedLike.class))
                    .allSatisfy(like -> assertThat(like.id).startsWith("PrefixedLike-"));
        }

        @Test
        void timestampsOfEveryTypeReadBackAsTheTimeOfTheCall() {
            RelationCounter<Long, Long> likes = likesIn(StampedLike.class, r -> r.fillNow("seenAt"));
            Instant before = Instant.now().minusSeconds(1);

            likes.add(1L, 1L);

            StampedLike like = unit.all(StampedLike.class).get(0);
            assertThat(List.of(
                            like.createdAt,
                            like.updatedAt.toInstant(),
                            Instant.ofEpochMilli(like.createdMillis),
                            like.stamps.made.atZone(ZoneId.systemDefault()).toInstant(),
                            like.stamps.touched,
                            like.seenAt.toInstant()))
                    .allSatisfy(time -> assertThat(time).isBetween(before, Instant.now()));
            assertThat(like.storedAt).isNotNull();
            assertThat(like.version).isZero();
        }

        @Test
        void filledValuesAreConvertedAsTheirAttributesAre() {
            RelationCounter<Long, Long> likes = likesIn(
                    FilledLike.class,
                    r -> r.fill("id", () -> 77L)
                            .fill("named", () -> Source.APP)
                            .fill("numbered", () -> Source.APP)
                            .ignore("note"));

            assertThat(likes.add(1L, 2L).changed()).isTrue();

            assertThat(unit.all(FilledLike.class))
                    .extracting(like -> like.id, like -> like.named, like -> like.numbered, like -> like.note)
                    .containsExactly(tuple(77L, Source.APP, Source.APP, null));
        }

        @Test
        void aConstantKeepsTwoKindsApartInOneEntity() {
            RelationCounter<Long, Long> web = likesIn(Reaction.class, r -> r.constant("source", Source.WEB));
            RelationCounter<Long, Long> app = likesIn(Reaction.class, r -> r.constant("source", Source.APP));

            web.add(1L, 1L);
            app.add(1L, 1L);
            web.remove(1L, 1L);

            assertThat(web.count(1L)).isZero();
            assertThat(app.count(1L)).isOne();
            assertThat(unit.all(Reaction.class)).extracting(row -> row.source).containsExactly(Source.APP);
        }

        @Test
        void twoRelationsShareARowThroughTheirStates() {
            Relation<Long, Long> bookmarks = Relation.bookmarks(Long.class, Long.class);
            Counters counters = unit.counters(unit.port(port -> port.relation(
                            LIKES,
                            r -> r.entity(Interest.class)
                                    .actor("memberId")
                                    .target("postId")
                                    .state("liked", true, false))
                    .relation(
                            bookmarks,
                            r -> r.entity(Interest.class)
                                    .actor("memberId")
                                    .target("postId")
                                    .state("saved", 1, 0))));

            counters.relation(LIKES).add(1L, 1L);
            counters.relation(bookmarks).add(1L, 1L);
            counters.relation(LIKES).remove(1L, 1L);

            assertThat(unit.all(Interest.class))
                    .extracting(row -> row.liked, row -> row.saved)
                    .containsExactly(tuple(false, (short) 1));
        }

        @Test
        void aSoftDeletedLikeIsRevived() {
            switchOffAndOn(SoftLike.class, "soft_like", r -> {});
        }

        @Test
        void aSoftDeleteMayBeReversedAndConverted() {
            switchOffAndOn(ActiveLike.class, "active_like", r -> {});
        }

        @Test
        void handWrittenSoftDeletionIsHonouredOnceTheMappingNamesIt() {
            switchOffAndOn(DatedLike.class, "dated_like", r -> r.deletedAt("deletedAt"));
        }

        private void switchOffAndOn(Class<?> link, String table, Consumer<EntityRelationBuilder> more) {
            RelationCounter<Long, Long> likes = likesIn(link, more);
            likes.add(1L, 1L);
            assertThat(unit.all(link)).hasSize(1);

            assertThat(likes.remove(1L, 1L).value()).isZero();
            assertThat(unit.all(link)).isEmpty();

            assertThat(likes.add(1L, 1L).value()).isOne();
            Object revived = unit.all(link).get(0);
            unit.factory.inTransaction(session -> session.remove(session.merge(revived)));
            assertThat(likes.has(1L, 1L)).isFalse();
            assertThat(unit.number("select count(*) from " + table)).isOne();
        }

        private <L extends Pairing> void takeTurnsWithHibernate(Class<L> link, Supplier<L> constructor) {
            Counters counters = unit.counters(unit.port(port ->
                    port.relation(LIKES, r -> r.entity(link).actor("memberId").target("postId"))));
            for (long post = 1; post <= 4; post++) {
                counters.apply(ChangeSet.of(Change.add(LIKES, 1L, post), Change.add(LIKES, 2L, post)));
                counters.relation(LIKES).add(3L, post);
                L own = constructor.get();
                own.postId = post;
                unit.persist(own);
            }

            assertThat(unit.all(link)).hasSize(16);
        }

        private RelationCounter<Long, Long> likesIn(Class<?> link, Consumer<EntityRelationBuilder> more) {
            return unit.relation(
                    LIKES, r -> more.accept(r.entity(link).actor("memberId").target("postId")));
        }
    }

    @Nested
    class OnH2 extends Run {
        OnH2() {
            super(DevServer.H2);
        }
    }

    @Nested
    class OnPostgreSql extends Run {
        OnPostgreSql() {
            super(DevServer.POSTGRESQL);
        }
    }

    @Nested
    class OnMariaDb extends Run {
        OnMariaDb() {
            super(DevServer.MARIADB);
        }
    }

    @Nested
    @Tag("mysql")
    class OnMySql extends Run {
        OnMySql() {
            super(DevServer.MYSQL);
        }
    }
}
