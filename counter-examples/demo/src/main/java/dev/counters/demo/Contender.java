package dev.counters.demo;

import dev.counters.recipes.Likes;
import java.util.function.LongSupplier;

/** One way to like a post, and the store in which its work is checked. */
record Contender(String name, Kind kind, Likes<Long> likes, Store store) {
    static final long POST = 1;

    enum Kind {
        /** How applications count without this library. */
        RECIPE,
        /** This library with the same framework as the recipes, and its default settings. */
        HEADLINE,
        /** This library with another adapter or strategy. */
        VARIANT,
        /** This library with no database, so that its speed is not comparable. */
        IN_MEMORY
    }

    /** Reads the post without going through the contender. */
    record Store(Runnable clear, LongSupplier count, LongSupplier rows) {}

    boolean like(long member) {
        return likes.like(member, POST);
    }
}
