package dev.counters.benchmarks.workloads;

import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.contenders.Reads;
import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Likes;
import dev.counters.recipes.Social;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;

/** Of every 20 calls, 8 read the counts of 10 posts, 8 ask which of them are liked, 2 like, 1 unlikes and 1 follows. */
final class Mix {

    private static final int FEED = 10;
    private static final int FOLLOWING_MEMBERS = 5_000;

    private static final String DRIFTED_MEMBERS = """
            select count(*) from recipe_member m
            where m.id <= ? and (
              m.following_cnt <> (select count(*) from recipe_follow where follower_id = m.id)
              or m.follower_cnt <> (select count(*) from recipe_follow where followee_id = m.id))""";

    private final Stage stage;
    private final AtomicLong likesGiven = new AtomicLong();
    private final AtomicLong unlikesSent = new AtomicLong();
    private final AtomicLong followsGiven = new AtomicLong();
    private final AtomicLong likeRows = new AtomicLong(Stage.USUAL_LIKES);

    private Mix(Stage stage) {
        this.stage = stage;
    }

    static void run(Session session) {
        Stage stage = session.freshStage();
        stage.jdbc().execute("create index recipe_follow_followee on recipe_follow (followee_id)");
        session.compare(new Mix(stage)::trial);
    }

    private Trial trial(Lane lane) {
        Reads reads = stage.application().reads(lane);
        Social<Object> social = stage.application().social(lane);
        return length -> {
            Round round = Load.ofCallers(Session.CALLERS, length, call -> {
                switch ((int) (call % 20)) {
                    case 0, 10 -> like(social);
                    case 5 -> unlike(social);
                    case 15 -> follow(social);
                    default -> read(reads, call);
                }
            });
            check(stage.jdbc());
            return round;
        };
    }

    private void like(Likes<Object> likes) {
        Traffic.SPREAD.like(likes, Ids.LONGS, likesGiven.getAndIncrement());
        likeRows.incrementAndGet();
    }

    /** Takes back the likes in the order in which they were given, so one may now and then not be there yet. */
    private void unlike(Social<Object> social) {
        long number = unlikesSent.getAndIncrement();
        if (social.unlike(Traffic.SPREAD.member(number), Traffic.SPREAD.post(number))) {
            likeRows.decrementAndGet();
        }
    }

    private void follow(Social<Object> social) {
        long number = followsGiven.getAndIncrement();
        long follower = number % FOLLOWING_MEMBERS;
        long followee = (follower + FOLLOWING_MEMBERS / 2 + number / FOLLOWING_MEMBERS) % FOLLOWING_MEMBERS;
        WrongResultException.check("Whether a follow is new", true, social.follow(follower + 1, followee + 1));
    }

    private static void read(Reads reads, long call) {
        long first = ThreadLocalRandom.current().nextLong(1, Stage.POSTS - FEED);
        List<Long> posts = LongStream.range(first, first + FEED).boxed().toList();
        if (call % 2 == 0) {
            WrongResultException.check(
                    "The number of counts read", FEED, reads.counts(posts).size());
        } else {
            reads.among(1 + call % Stage.EARLY_MEMBERS, posts);
        }
    }

    private void check(Jdbc jdbc) {
        WrongResultException.check(
                "The number of likes", likeRows.get(), jdbc.number("select count(*) from recipe_like"));
        WrongResultException.check(
                "The number of follows", followsGiven.get(), jdbc.number("select count(*) from recipe_follow"));
        WrongResultException.check("The number of drifted posts", 0L, stage.driftedPosts());
        WrongResultException.check(
                "The number of drifted members", 0L, jdbc.number(DRIFTED_MEMBERS, FOLLOWING_MEMBERS));
    }
}
