package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Application;
import dev.counters.benchmarks.contenders.Reads;
import dev.counters.benchmarks.contenders.Variant;
import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Vendor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads for a feed of 50. Every answer is compared with one that plain SQL gave beforehand. */
final class Reading {

    private static final int READERS = 4;
    private static final int FEED = 50;
    private static final int FEEDS = 100;
    private static final int LATE_PAGE = 1_000;
    private static final long POPULAR_POST = 1;
    private static final int FANS = 60_000;

    private Reading() {}

    static void counts(Session session) {
        Stage stage = session.freshStage();
        // Unequal counts, so that one which is given for the wrong post shows.
        stage.jdbc().execute("update recipe_post set like_cnt = mod(id, 100)");
        Map<Long, Long> stored = new HashMap<>();
        stage.jdbc()
                .list(
                        "select id, like_cnt from recipe_post",
                        row -> stored.merge(row.getLong(1), row.getLong(2), Long::sum));
        List<List<Long>> feeds = feeds(member -> List.of());
        List<Map<Long, Long>> expected = feeds.stream()
                .map(feed -> feed.stream().collect(Collectors.toMap(post -> post, stored::get)))
                .toList();
        compare(session, expected, reads -> feed -> reads.counts(feeds.get(feed)));
    }

    static void among(Session session) {
        Jdbc jdbc = session.freshStage().jdbc();
        IntFunction<List<Long>> likedBy = feed ->
                jdbc.list("select post_id from recipe_like where member_id = ?", row -> row.getLong(1), feed + 1);
        List<List<Long>> feeds = feeds(likedBy);
        List<Set<Long>> expected =
                IntStream.range(0, FEEDS).mapToObj(likedBy).map(Set::copyOf).toList();
        compare(session, expected, reads -> feed -> reads.among(feed + 1, feeds.get(feed)));
    }

    static void pages(Session session) {
        Stage stage = session.freshStage();
        String fans = Vendor.of(stage.application().pool()).numbers(FANS);
        stage.jdbc()
                .execute("insert into recipe_like (member_id, post_id) select n + %d, %d from %s"
                        .formatted(Stage.EARLY_MEMBERS + 1, POPULAR_POST, fans));
        stage.schema().analyzeLikes();
        List<Long> likers = stage.jdbc()
                .list(
                        "select member_id from recipe_like where post_id = ? order by id desc",
                        row -> row.getLong(1),
                        POPULAR_POST);
        session.compareAfterLongWarmUp(lane -> {
            int number = lane.variant() == Variant.LATE_PAGE ? LATE_PAGE : 1;
            Supplier<List<Long>> page = stage.application().reads(lane).page(POPULAR_POST, number, FEED);
            return trial(List.of(likers.subList((number - 1) * FEED, number * FEED)), only -> page.get());
        });
    }

    /** Feeds of random posts, each with the given ones among them. */
    private static List<List<Long>> feeds(IntFunction<List<Long>> including) {
        return IntStream.range(0, FEEDS)
                .mapToObj(feed -> Stream.concat(
                                including.apply(feed).stream(),
                                new SplittableRandom(feed)
                                        .longs(1, Stage.POSTS + 1)
                                        .boxed())
                        .distinct()
                        .limit(FEED)
                        .toList())
                .toList();
    }

    private static void compare(Session session, List<?> expected, Function<Reads, IntFunction<Object>> read) {
        Application application = session.stage().application();
        session.compareAfterLongWarmUp(lane -> trial(expected, read.apply(application.reads(lane))));
    }

    /** The last answer to each question is checked after the round, so that comparing is not timed. */
    private static Trial trial(List<?> expected, IntFunction<Object> read) {
        return length -> {
            Map<Integer, Object> answers = new ConcurrentHashMap<>();
            Round round = Load.ofCallers(READERS, length, call -> {
                int question = (int) (call % expected.size());
                answers.put(question, read.apply(question));
            });
            answers.forEach((question, answer) -> WrongResultException.check("A read", expected.get(question), answer));
            return round;
        };
    }
}
