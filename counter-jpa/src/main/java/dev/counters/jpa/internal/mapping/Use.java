package dev.counters.jpa.internal.mapping;

import java.util.function.Supplier;

/** What a mapping says of one of the link entity's other attributes. */
public sealed interface Use {

    /** The attribute. */
    String path();

    /** Filled from a supplier. */
    record Fill(String path, Supplier<?> supplier) implements Use {}

    /** Filled with the time. */
    record FillNow(String path) implements Use {}

    /** Left to the column's default. */
    record Ignore(String path) implements Use {}

    /** The same in all of the relation's rows. */
    record Constant(String path, Object value) implements Use {}

    /** Switches the row between two values. */
    record State(String path, Object on, Object off) implements Use {}

    /** Switches the row off with the time. */
    record DeletedAt(String path) implements Use {}
}
