package dev.counters.testkit;

import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.STARS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.RelationCounter;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Page;
import dev.counters.domain.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Counts, membership and pages. */
interface ReadTests {
    @Test
    default void aFeedGetsEveryCountAndWhatOneMemberLikes(Rig rig) {
        List<Long> posts = rig.create(Kind.POST, 3);
        long reader = rig.likedBy(2, posts.get(0)).get(0);
        rig.likedBy(1, posts.get(1));
        long unknown = rig.unusedId();
        List<Long> feed = List.of(posts.get(0), posts.get(1), posts.get(2), unknown, posts.get(0));

        assertThat(rig.likes.counts(feed))
                .isEqualTo(Map.of(posts.get(0), 2L, posts.get(1), 1L, posts.get(2), 0L, unknown, 0L));
        assertThat(rig.likes.among(reader, feed)).containsExactly(posts.get(0));
        assertThat(rig.likes.has(reader, posts.get(0))).isTrue();
        assertThat(rig.likes.has(reader, posts.get(1))).isFalse();
    }

    @Test
    default void anActorsCountIsReadWhetherOrNotItIsStored(Rig rig) {
        List<Long> members = rig.create(Kind.MEMBER, 3);
        long actor = members.get(0);
        rig.counters.apply(ChangeSet.of(
                Change.add(FOLLOWS, actor, members.get(1)),
                Change.add(FOLLOWS, actor, members.get(2)),
                Change.add(LIKES, actor, rig.post())));

        assertThat(rig.follows.countByActor(actor)).isEqualTo(2);
        assertThat(rig.follows.count(actor)).isZero();
        assertThat(rig.likes.countByActor(actor)).isOne();
    }

    @Test
    default void anUnknownIdHasNoPairs(Rig rig) {
        long unknown = rig.unusedId();

        assertThat(rig.likes.count(unknown)).isZero();
        assertThat(rig.likes.countByActor(unknown)).isZero();
        assertThat(rig.likes.has(unknown, unknown)).isFalse();
        assertThat(rig.likes.actors(unknown, Page.first(3))).isEqualTo(new Slice<>(List.of(), Optional.empty()));
    }

    @Test
    default void aReadSeesWhatAnotherInstanceHasJustWritten(Rig rig) {
        long member = rig.member();
        long post = rig.post();
        assertThat(rig.likes.count(post)).isZero();
        assertThat(rig.likes.has(member, post)).isFalse();

        rig.other.relation(LIKES).add(member, post);

        assertThat(rig.likes.count(post)).isOne();
        assertThat(rig.likes.has(member, post)).isTrue();
    }

    @Test
    default void readsTakeVeryManyIds(Rig rig) {
        long first = rig.post();
        long last = rig.post();
        long member = rig.member();
        rig.counters.apply(ChangeSet.of(Change.add(LIKES, member, first), Change.add(LIKES, member, last)));
        List<Long> ids = new ArrayList<>(List.of(first));
        LongStream.range(2, rig.size(100_000, 2_500)).forEach(id -> ids.add(-id));
        ids.add(last);

        Map<Long, Long> counts = rig.likes.counts(ids);

        assertThat(counts.size()).isEqualTo(ids.size());
        assertThat(ids.stream().filter(id -> counts.getOrDefault(id, 0L) == 1)).containsExactly(first, last);
        assertThat(rig.likes.among(member, ids)).containsExactlyInAnyOrder(first, last);
    }

    @Test
    default void pagesListEveryPairOnceFromEitherSide(Rig rig) {
        long post = rig.post();
        List<Long> members = rig.likedBy(7, post);
        long fan = rig.member();
        rig.counters.apply(ChangeSet.of(
                members.stream().map(star -> Change.add(FOLLOWS, fan, star)).toList()));

        for (int size : List.of(3, 7, 8)) {
            assertThat(readOn(Page.first(size), page -> rig.likes.actors(post, page)))
                    .containsExactlyInAnyOrderElementsOf(members);
            assertThat(readOn(Page.first(size), page -> rig.follows.targets(fan, page)))
                    .containsExactlyInAnyOrderElementsOf(members);
        }
    }

    @Test
    default void pagingSkipsAndRepeatsNobodyWhileOthersComeAndGo(Rig rig) {
        long post = rig.post();
        List<Long> unread = new ArrayList<>(rig.likedBy(6, post));
        Slice<Long> first = rig.likes.actors(post, Page.first(2));
        unread.removeAll(first.ids());
        rig.likes.remove(first.ids().get(1), post);
        List<Long> newcomers = rig.likedBy(3, post);

        List<Long> rest = readOn(
                first.next().orElseThrow(), page -> rig.other.relation(LIKES).actors(post, page));

        rest.removeAll(newcomers);
        assertThat(rest).hasSize(4).containsExactlyInAnyOrderElementsOf(unread);
    }

    @Test
    default void aCursorIsSafeInAUrl(Rig rig) {
        RelationCounter<UUID, String> stars = rig.counters.relation(STARS);
        UUID reader = new UUID(1, rig.unusedId());
        List<String> topics =
                Stream.of("a/b?c=d&e ", "가+나#", "%20:").map(rig::topic).toList();
        topics.forEach(topic -> stars.add(reader, topic));

        List<String> read = readOn(Page.first(1), page -> {
            assertThat(Objects.requireNonNullElse(page.cursor(), "")).matches("[A-Za-z0-9._~-]*");
            return stars.targets(reader, page);
        });

        assertThat(read).containsExactlyInAnyOrderElementsOf(topics);
    }

    private static <K> List<K> readOn(Page start, Function<Page, Slice<K>> read) {
        List<K> ids = new ArrayList<>();
        Optional<Page> next = Optional.of(start);
        while (next.isPresent()) {
            Slice<K> slice = read.apply(next.get());
            next = slice.next();
            assertThat(slice.ids().size())
                    .as("ids on a page")
                    .isBetween(next.isPresent() ? start.size() : 1, start.size());
            ids.addAll(slice.ids());
            assertThat(ids).doesNotHaveDuplicates();
        }
        return ids;
    }
}
