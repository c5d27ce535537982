package dev.counters.recipes;

/** One way to sell an item. It is thread-safe. */
@FunctionalInterface
public interface Stock {

    /** Takes one item from the product's stock, durably. Returns false if it is sold out. */
    boolean take(long product);
}
