package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Page;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.Relation;
import dev.counters.jpa.ShapeEntities.Article;
import dev.counters.jpa.ShapeEntities.Ban;
import dev.counters.jpa.ShapeEntities.Board;
import dev.counters.jpa.ShapeEntities.Book;
import dev.counters.jpa.ShapeEntities.BookId;
import dev.counters.jpa.ShapeEntities.BookStar;
import dev.counters.jpa.ShapeEntities.Clip;
import dev.counters.jpa.ShapeEntities.ClipLike;
import dev.counters.jpa.ShapeEntities.ClipStats;
import dev.counters.jpa.ShapeEntities.DownVote;
import dev.counters.jpa.ShapeEntities.Fan;
import dev.counters.jpa.ShapeEntities.Goods;
import dev.counters.jpa.ShapeEntities.Item;
import dev.counters.jpa.ShapeEntities.Order;
import dev.counters.jpa.ShapeEntities.Poll;
import dev.counters.jpa.ShapeEntities.Praise;
import dev.counters.jpa.ShapeEntities.Question;
import dev.counters.jpa.ShapeEntities.ReaderId;
import dev.counters.jpa.ShapeEntities.Ticket;
import dev.counters.jpa.ShapeEntities.UpVote;
import dev.counters.jpa.ShapeEntities.User;
import dev.counters.jpa.ShapeEntities.Vote;
import dev.counters.jpa.ShapeEntities.Wallet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ShapesTest {

    abstract static class Run extends OnEveryDialect {
        private static final Amount<Long> STOCK = Amount.named("stock", Long.class);

        Run(DevServer server) {
            super(server, ShapeEntities.class, Map.of());
        }

        @Test
        void quotedReservedAndKoreanNamesAreUsedAsHibernateSpellsThem() {
            RelationCounter<Long, Long> likes = orders(r -> r.actorCount("given"));
            User user = unit.persist(new User());
            Article article = unit.persist(new Article());

            likes.add(user.id, article.id);

            assertThat(unit.find(User.class, user.id).given).isOne();
            assertThat(likes.targets(user.id, Page.first(5)).ids()).containsExactly(article.id);
        }

        @Test
        void aRestrictedActorCannotAddAPairButCanRemoveOne() {
            RelationCounter<Long, Long> likes = orders(r -> {});
            User user = unit.persist(new User());
            Article liked = unit.persist(new Article());
            Article other = unit.persist(new Article());
            likes.add(user.id, liked.id);
            unit.factory.inTransaction(session -> session.find(User.class, user.id).active = false);

            assertRefused(Reason.ACTOR_NOT_ELIGIBLE, () -> likes.add(user.id, other.id));
            assertThat(likes.remove(user.id, liked.id).changed()).isTrue();
        }

        @Test
        void aSoftDeletedTargetIsRefusedAsWellAsOneThatFailsTheMappingsCondition() {
            RelationCounter<Long, Long> likes = orders(r -> r.targetWhere("draft = false or 1 = 0"));
            User user = unit.persist(new User());
            Article deleted = unit.persist(new Article());
            Article draft = new Article();
            draft.draft = true;
            unit.persist(draft);
            unit.factory.inTransaction(session -> session.remove(session.find(Article.class, deleted.id)));

            assertRefused(Reason.TARGET_NOT_ELIGIBLE, () -> likes.add(user.id, deleted.id));
            assertRefused(Reason.TARGET_NOT_ELIGIBLE, () -> likes.add(user.id, draft.id));
        }

        @Test
        void aRestrictionsSubqueryStillMeansTheOuterRowAndAnAssociationMayReferToAUniqueColumn() {
            RelationCounter<Long, String> fans = unit.relation(
                    Relation.named("fans", Long.class, String.class),
                    r -> r.entity(Fan.class).actor("userId").target("board").targetCount("fans"));
            Board open = board("open");
            Ban ban = new Ban();
            ban.boardId = board("banned").id;
            unit.persist(ban);

            fans.add(1L, "open");

            assertRefused(Reason.TARGET_NOT_ELIGIBLE, () -> fans.add(1L, "banned"));
            assertThat(unit.find(Board.class, open.id).fans).isOne();
        }

        @Test
        void aManyToManyIsMappedFromEitherSideAndCountedInsideAnEmbeddable() {
            RelationCounter<Long, Long> owning = unit.relation(
                    LIKES, r -> r.collection(Article.class, "favoritedBy").targetCount("statistics.favoriteCount"));
            RelationCounter<Long, Long> inverse = unit.relation(
                    LIKES, r -> r.actorCollection(User.class, "favorites").targetCount("statistics.favoriteCount"));
            User one = unit.persist(new User());
            User two = unit.persist(new User());
            Article article = unit.persist(new Article());

            owning.add(one.id, article.id);
            inverse.add(two.id, article.id);

            unit.factory.inSession(session -> {
                Article loaded = session.find(Article.class, article.id);
                assertThat(loaded.favoritedBy).extracting(user -> user.id).containsExactlyInAnyOrder(one.id, two.id);
                assertThat(loaded.statistics.favoriteCount).isEqualTo(2);
            });
        }

        @Test
        void aMissingRowOfCountsIsCreatedAsItsConstructorWouldHaveIt() {
            RelationCounter<Long, Long> likes = unit.relation(
                    LIKES,
                    r -> r.entity(ClipLike.class)
                            .actor("userId")
                            .target("clip")
                            .targetCountIn(ClipStats.class, "clip", "likeCount"));
            Clip clip = unit.persist(new Clip());

            likes.add(1L, clip.id);
            likes.add(2L, clip.id);

            ClipStats stats = unit.find(ClipStats.class, clip.id);
            assertThat(stats.likeCount).isEqualTo(2);
            assertThat(stats.ranking).isEqualTo(-1);
            assertThat(stats.createdAt).isNotNull();
        }

        @Test
        void typedIdsAreGivenAsTheValuesInsideThemAndALoadedRecordIsReplaced() {
            Relation<UUID, Integer> stars = Relation.named("stars", UUID.class, Integer.class);
            JpaCounterPort port = unit.port(builder -> builder.relation(
                    stars,
                    r -> r.entity(BookStar.class)
                            .actor("reader")
                            .target("book", Book.class)
                            .targetCount("praise.stars")));
            Book book = new Book();
            book.id = new BookId(7);
            book.praise = new Praise(0, "Gripping");
            UUID reader = UUID.randomUUID();

            unit.factory.inTransaction(session -> {
                session.persist(book);
                unit.counters(port).within(port.join(session)).relation(stars).add(reader, 7);
                assertThat(book.praise).isEqualTo(new Praise(1, "Gripping"));
                assertThat(session.isDirty()).isFalse();
            });

            assertThat(unit.all(BookStar.class)).extracting(star -> star.reader).containsExactly(new ReaderId(reader));
        }

        @Test
        void inASingleTableALinkWritesItsDiscriminatorAndATargetMustBeOfItsClass() {
            RelationCounter<Long, Long> votes = unit.relation(
                    LIKES,
                    r -> r.entity(UpVote.class)
                            .actor("userId")
                            .target("itemId", Question.class)
                            .targetCount("votes"));
            Item poll = unit.persist(new Poll());
            Item plain = unit.persist(new Item());
            DownVote down = new DownVote();
            down.userId = 1;
            down.itemId = poll.id;
            unit.persist(down);

            assertThat(votes.add(1L, poll.id).value()).isOne();

            assertRefused(Reason.TARGET_NOT_ELIGIBLE, () -> votes.add(1L, plain.id));
            assertThat(unit.all(Vote.class))
                    .extracting(Object::getClass)
                    .containsExactlyInAnyOrder(UpVote.class, DownVote.class);
            assertThat(votes.audit().wrong()).isZero();
        }

        @Test
        void inJoinedTablesAnAmountMayBeInEitherAndTheOtherStillDecidesWhoIsEligible() {
            Amount<Long> seats = Amount.named("seats", Long.class);
            JpaCounterPort port = unit.port(builder -> builder.amount(
                            STOCK, a -> a.entity(Ticket.class).value("stock"))
                    .amount(seats, a -> a.entity(Ticket.class).value("seats")));
            Counters counters = unit.counters(port);
            Goods plain = unit.persist(new Goods());
            Ticket withdrawn = new Ticket();
            withdrawn.withdrawn = true;
            unit.persist(withdrawn);
            Ticket ticket = new Ticket();

            unit.factory.inTransaction(session -> {
                session.persist(ticket);
                counters.within(port.join(session))
                        .apply(ChangeSet.of(Change.add(STOCK, ticket.id, 3), Change.add(seats, ticket.id, 4)));
            });

            assertThat(List.of(ticket.stock, ticket.seats)).containsExactly(3L, 4L);
            assertThat(unit.number(
                            "select stock * 10 + seats from goods join ticket on id = goods_id where id = ?",
                            ticket.id))
                    .isEqualTo(34);
            assertRefused(
                    Reason.TARGET_NOT_ELIGIBLE, () -> counters.amount(STOCK).add(plain.id, 1));
            assertRefused(
                    Reason.TARGET_NOT_ELIGIBLE, () -> counters.amount(seats).add(withdrawn.id, 1));
        }

        @Test
        void withATableForEachClassAnInheritedDecimalIsAnAmount() {
            JpaCounterPort port = unit.port(
                    builder -> builder.amount(STOCK, a -> a.entity(Wallet.class).value("balance")));
            Wallet wallet = new Wallet();
            wallet.id = 1L;

            unit.factory.inTransaction(session -> {
                session.persist(wallet);
                unit.counters(port).within(port.join(session)).amount(STOCK).add(1L, 500);
            });

            assertThat(wallet.balance).isEqualByComparingTo("500");
            assertThat(unit.number("select balance from wallet")).isEqualTo(500);
        }

        private RelationCounter<Long, Long> orders(Consumer<EntityRelationBuilder> more) {
            return unit.relation(
                    LIKES, r -> more.accept(r.entity(Order.class).actor("from").target("to")));
        }

        private Board board(String slug) {
            Board board = new Board();
            board.slug = slug;
            return unit.persist(board);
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
