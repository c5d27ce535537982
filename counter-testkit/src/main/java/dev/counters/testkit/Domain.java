package dev.counters.testkit;

import dev.counters.domain.Amount;
import dev.counters.domain.Counter;
import dev.counters.domain.Relation;
import java.util.List;
import java.util.UUID;

/** The counters that the contract uses. The port under test maps every one of them, and no other. */
public final class Domain {
    /** Members like posts. A post stores its count; a member's is counted when read. */
    public static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);

    /** Members follow members. Both counts are stored. */
    public static final Relation<Long, Long> FOLLOWS = Relation.follows(Long.class);

    /** Members bookmark posts. Neither count needs to be stored. */
    public static final Relation<Long, Long> BOOKMARKS = Relation.bookmarks(Long.class, Long.class);

    /** Readers star topics. A topic stores its count. Readers are kept elsewhere, so any reader exists. */
    public static final Relation<UUID, String> STARS = Relation.named("stars", UUID.class, String.class);

    /** A product's stock, which can be any {@code long} from 0. */
    public static final Amount<Long> STOCK = Amount.named("stock", Long.class);

    /** A member's points, which have an overdraft and a ceiling. */
    public static final Amount<Long> POINTS =
            Amount.named("points", Long.class).atLeast(-100).atMost(1_000_000);

    /** What a shelf holds. Where a store has secondary keys, it finds shelves by one that sorts against the primary. */
    public static final Amount<Integer> SHELF = Amount.named("shelf", Integer.class);

    /** Every counter above. */
    public static final List<Counter> COUNTERS = List.of(LIKES, FOLLOWS, BOOKMARKS, STARS, STOCK, POINTS, SHELF);

    private Domain() {}
}
