package dev.counters.jdbc.faults;

import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STOCK;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import java.util.List;

/**
 * The one call of one member, so that the database shows afterwards whether it was written, and how many times. All
 * calls meet on three posts, one product and one celebrity.
 */
record Call(long member) {
    static final List<Long> POSTS = List.of(0L, 1L, 2L);
    static final long PRODUCT = 1;
    static final long CELEBRITY = 0;

    /** They take different ways through the pipeline. A second toggle or charge would show. */
    enum Shape {
        LIKE,
        TOGGLE,
        CHARGE,
        ORDER
    }

    Shape shape() {
        return Shape.values()[(int) (member % Shape.values().length)];
    }

    long post() {
        return member % POSTS.size();
    }

    boolean likes() {
        return shape() != Shape.CHARGE;
    }

    boolean charges() {
        return shape() == Shape.CHARGE || shape() == Shape.ORDER;
    }

    ChangeSet set() {
        return switch (shape()) {
            case LIKE -> ChangeSet.of(Change.add(LIKES, member, post()));
            case TOGGLE -> ChangeSet.of(Change.toggle(LIKES, member, post()));
            case CHARGE -> ChangeSet.of(Change.add(POINTS, member, 1));
            case ORDER ->
                ChangeSet.of(
                                Change.subtract(STOCK, PRODUCT, 1),
                                Change.add(LIKES, member, post()),
                                Change.add(FOLLOWS, member, CELEBRITY),
                                Change.add(POINTS, member, 1))
                        .once("order-" + member);
        };
    }
}
