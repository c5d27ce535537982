package dev.counters.testkit;

import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STARS;
import static dev.counters.testkit.Domain.STOCK;

import dev.counters.domain.Tally;
import java.util.List;

/**
 * A kind of thing that the contract asks a {@link Store} to create.
 *
 * @param name a lower-case noun
 * @param tallies the sides and amounts whose ids are things of this kind
 * @param <K> the type of its ids
 */
public record Kind<K>(String name, List<Tally<K>> tallies) {
    /** Likes, bookmarks, follows, is followed, and has points. */
    public static final Kind<Long> MEMBER = new Kind<>(
            "member",
            List.of(LIKES.actorSide(), BOOKMARKS.actorSide(), FOLLOWS.actorSide(), FOLLOWS.targetSide(), POINTS));

    /** Is liked and bookmarked. */
    public static final Kind<Long> POST = new Kind<>("post", List.of(LIKES.targetSide(), BOOKMARKS.targetSide()));

    /** Is starred. */
    public static final Kind<String> TOPIC = new Kind<>("topic", List.of(STARS.targetSide()));

    /** Has stock. */
    public static final Kind<Long> PRODUCT = new Kind<>("product", List.of(STOCK));

    /** Holds a quantity. */
    public static final Kind<Integer> SHELF = new Kind<>("shelf", List.of(Domain.SHELF));
}
