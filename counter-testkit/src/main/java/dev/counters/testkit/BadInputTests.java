package dev.counters.testkit;

import static dev.counters.testkit.Answer.assertRefused;
import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.STARS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.MappingException;
import dev.counters.domain.Page;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.Relation;
import dev.counters.domain.UnavailableException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Each mistake gets an error that names it, and writes nothing. */
interface BadInputTests {
    @Test
    default void aMissingActorOrTargetIsRefused(Rig rig) {
        long member = rig.member();
        long post = rig.post();
        long nobody = rig.unusedId();

        for (Relation<Long, Long> relation : List.of(LIKES, BOOKMARKS)) {
            RelationCounter<Long, Long> counter = rig.counters.relation(relation);
            assertRefused(Reason.TARGET_MISSING, () -> counter.add(member, nobody));
            assertRefused(Reason.ACTOR_MISSING, () -> counter.add(nobody, post));
            assertRefused(Reason.ACTOR_MISSING, () -> counter.toggle(nobody, post));
            assertRefused(Reason.TARGET_MISSING, () -> counter.remove(member, nobody));
            assertThat(rig.store.paired(relation.actorSide(), member)).isEmpty();
            assertThat(rig.store.paired(relation.targetSide(), post)).isEmpty();
        }
        assertRefused(Reason.TARGET_MISSING, () -> rig.follows.add(member, nobody));

        rig.assertStored(LIKES.targetSide(), post, 0);
        rig.assertCount(FOLLOWS.actorSide(), member, 0);
    }

    @Test
    default void anAmountOfAnUnknownIdCanBeNeitherChangedNorRead(Rig rig) {
        long unknown = rig.unusedId();

        assertRefused(Reason.TARGET_MISSING, () -> rig.stock.add(unknown, 1));
        assertRefused(Reason.TARGET_MISSING, () -> rig.stock.set(unknown, 1));
        assertRefused(Reason.TARGET_MISSING, () -> rig.stock.value(unknown));
    }

    @Test
    default void followingOneselfIsRefused(Rig rig) {
        long member = rig.member();

        assertRefused(Reason.SELF, () -> rig.follows.add(member, member));
        assertRefused(Reason.SELF, () -> rig.follows.toggle(member, member));

        rig.assertCount(FOLLOWS.actorSide(), member, 0);
        rig.assertCount(FOLLOWS.targetSide(), member, 0);
    }

    @Test
    default void anUnmappedCounterIsNamedAndTheRestOfItsSetIsNotWritten(Rig rig) {
        Relation<Long, Long> claps = Relation.named("claps", Long.class, Long.class);
        long product = rig.product(1);
        ChangeSet set = ChangeSet.of(Change.add(STOCK, product, 1), Change.add(claps, rig.member(), rig.post()));

        assertThatExceptionOfType(MappingException.class)
                .isThrownBy(() -> rig.counters.apply(set))
                .withMessageContaining("claps");
        assertThatExceptionOfType(MappingException.class)
                .isThrownBy(() -> rig.counters.relation(claps).count(1L))
                .withMessageContaining("claps");

        rig.assertStored(STOCK, product, 1);
    }

    @Test
    default void anOverLongIdIsNotCutToOneThatExists(Rig rig) {
        String topic = rig.topic("t".repeat(245));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> rig.counters.relation(STARS).add(new UUID(2, 2), topic + "t"))
                .withMessageContaining("too long");

        rig.assertCount(STARS.targetSide(), topic, 0);
    }

    @Test
    default void aCursorThatThePortDidNotGiveIsRejected(Rig rig) {
        long post = rig.post();

        for (String cursor : List.of("not a cursor!", "bm9uc2Vuc2U")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> rig.likes.actors(post, Page.after(cursor, 5)))
                    .withMessageContaining("cursor");
        }
    }

    @Test
    default void aCallAfterCloseIsUnavailableAndWhatWasAcceptedBeforeIsStored(Rig rig) {
        long post = rig.post();
        List<Long> members = rig.create(Kind.MEMBER, 5);
        long late = rig.member();
        Counters closing = Counters.builder(rig.port).timeout(Rig.PATIENCE).build();
        RelationCounter<Long, Long> likes = closing.relation(LIKES);
        members.forEach(member -> closing.submit(Change.add(LIKES, member, post)));

        closing.close();

        assertThatExceptionOfType(UnavailableException.class).isThrownBy(() -> likes.add(late, post));
        rig.assertCount(LIKES.targetSide(), post, 5);
    }
}
