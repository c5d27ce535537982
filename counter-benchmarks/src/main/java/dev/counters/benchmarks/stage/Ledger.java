package dev.counters.benchmarks.stage;

import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Likes;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;

/**
 * Deals out likes that nobody has given yet, and checks after each round, by plain SQL, that the new rows are exactly
 * the acknowledged likes and that every post's count has moved by its share of them.
 */
public final class Ledger {

    private final Jdbc jdbc;
    private final Ids<?> ids;
    private final Traffic traffic;
    private long unused;
    private long lastRow;
    private Map<String, Long> counts = Map.of();

    /** Starts from what a stage holds, whose late members must like nothing yet. */
    public Ledger(Stage stage, Traffic traffic) {
        this.jdbc = stage.jdbc();
        this.ids = stage.application().ids();
        this.traffic = traffic;
        takeStock();
    }

    /** The trial in which so many callers give likes. */
    public Trial trial(int callers, Likes<Object> likes) {
        return length -> round(first -> load(callers, length, likes, first));
    }

    /** Likes from the numbered one on, unchecked: for use inside {@link #round}. */
    public Round load(int callers, Duration length, Likes<Object> likes, long first) {
        return Load.ofCallers(callers, length, call -> traffic.like(likes, ids, first + call));
    }

    /** Checks a round that is told its first number, and gives the likes from that one on. */
    public Round round(LongFunction<Round> load) {
        return sharedRound(first -> List.of(load.apply(first)));
    }

    /** Checks a round of several loads, which take the numbers in rotation: of three, the second takes 1, 4, 7. */
    public Round sharedRound(LongFunction<List<Round>> loads) {
        return check(loads, true);
    }

    /** Checks a round that inserts rows and leaves the counts alone. */
    public Round uncountedRound(LongFunction<Round> load) {
        return check(first -> List.of(load.apply(first)), false);
    }

    /** The same trial, but with each round's likes taken away again, so that the table keeps its size. */
    public Trial undoing(Trial trial) {
        return length -> {
            long kept = lastRow;
            Round round = trial.run(length);
            jdbc.update("""
                    update recipe_post
                    set like_cnt = like_cnt - (select count(*) from recipe_like where post_id = recipe_post.id and id > ?)
                    where id in (select post_id from recipe_like where id > ?)""", kept, kept);
            jdbc.update("delete from recipe_like where id > ?", kept);
            takeStock();
            return round;
        };
    }

    private Round check(LongFunction<List<Round>> loads, boolean counted) {
        long first = traffic.startOfRound(unused);
        long rowsAfter = lastRow;
        Map<String, Long> expectedCounts = new HashMap<>(counts);
        List<Round> shares;
        try {
            unused = first + Stage.LATE_MEMBERS; // Stands if the round fails, and nobody knows how far it got.
            shares = loads.apply(first);
        } finally {
            takeStock();
        }
        unused = first;
        Set<Like> acknowledged = new HashSet<>();
        for (int share = 0; share < shares.size(); share++) {
            for (long call = 0; call < shares.get(share).calls(); call++) {
                long number = first + share + call * shares.size();
                Like like = new Like(id(traffic.member(number)), id(traffic.post(number)));
                acknowledged.add(like);
                expectedCounts.merge(like.post(), counted ? 1L : 0L, Long::sum);
                unused = Math.max(unused, number + 1);
            }
        }
        checkRows(acknowledged, rowsAfter);
        expectedCounts.forEach((post, count) ->
                WrongResultException.check("The count of post " + post, count, counts.getOrDefault(post, 0L)));
        return Round.together(shares);
    }

    private void checkRows(Set<Like> acknowledged, long rowsAfter) {
        List<Like> stored = jdbc.list(
                "select member_id, post_id from recipe_like where id > ?",
                row -> new Like(row.getString(1), row.getString(2)),
                rowsAfter);
        WrongResultException.check("The number of new rows", acknowledged.size(), stored.size());
        if (!acknowledged.containsAll(stored)) {
            throw new WrongResultException("Likes were stored that nobody gave");
        }
    }

    private void takeStock() {
        Map<String, Long> stored = new HashMap<>();
        jdbc.list(
                "select id, like_cnt from recipe_post union all select post_id, n from recipe_slot",
                row -> stored.merge(row.getString(1), row.getLong(2), Long::sum));
        counts = stored;
        lastRow = jdbc.number("select max(id) from recipe_like");
    }

    private String id(long number) {
        return ids.of(number).toString();
    }

    private record Like(String member, String post) {}
}
