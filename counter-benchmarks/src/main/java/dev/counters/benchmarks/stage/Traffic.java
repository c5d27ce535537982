package dev.counters.benchmarks.stage;

import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Likes;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Who likes what. Each number stands for a like that no other number stands for: a lap goes through all the late
 * members once, in scattered order, and the next lap moves each of them on by one post.
 */
public enum Traffic {
    /** All of a lap's likes go to one post. */
    HOT,
    /** Each post is as likely as any other. */
    SPREAD,
    /** A post's share is inversely proportional to its rank, so the first gets about a tenth. */
    ZIPF;

    private static final int LAP = Stage.LATE_MEMBERS;
    private static final long COPRIME_TO_LAP = 104_729;
    private static final double[] ZIPF_SUMS = harmonicSums();

    /** The number of the member who gives the numbered like. */
    public long member(long number) {
        return Stage.EARLY_MEMBERS + 1 + number * COPRIME_TO_LAP % LAP;
    }

    /** The number of the post that gets it. */
    public long post(long number) {
        double chance = new SplittableRandom(number % LAP).nextDouble();
        long rank = switch (this) {
            case HOT -> 0;
            case SPREAD -> (long) (chance * Stage.POSTS);
            case ZIPF -> Math.abs(Arrays.binarySearch(ZIPF_SUMS, chance * ZIPF_SUMS[Stage.POSTS - 1]) + 1);
        };
        return 1 + (rank + number / LAP) % Stage.POSTS;
    }

    /** Gives the numbered like, which must be reported as new. */
    public void like(Likes<Object> likes, Ids<?> ids, long number) {
        requireNew(likes.like(ids.of(member(number)), ids.of(post(number))));
    }

    /** Throws unless a like, which nobody had given before, was reported as a change. */
    public static void requireNew(boolean changed) {
        if (!changed) {
            throw new WrongResultException("A new like was reported as a duplicate");
        }
    }

    /** Where a round starts: a hot round starts a lap, so that it stays on one post that nobody has used. */
    long startOfRound(long unused) {
        return this == HOT ? (unused + LAP - 1) / LAP * LAP : unused;
    }

    private static double[] harmonicSums() {
        double[] sums = IntStream.rangeClosed(1, Stage.POSTS)
                .mapToDouble(rank -> 1.0 / rank)
                .toArray();
        Arrays.parallelPrefix(sums, Double::sum);
        return sums;
    }
}
