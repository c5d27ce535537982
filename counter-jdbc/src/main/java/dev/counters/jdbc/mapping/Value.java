package dev.counters.jdbc.mapping;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the value of a column comes from. */
public sealed interface Value {

    /**
     * Always the same value.
     *
     * @param value the value, or null for SQL NULL
     */
    record Constant(@Nullable Object value) implements Value {}

    /** The database's current time. */
    record Now() implements Value {}

    /**
     * SQL that the database evaluates for each row, such as a sequence's next value.
     *
     * @param sql trusted text with no parameters
     */
    record Expression(String sql) implements Value {}

    /**
     * A value that is asked for on the caller's thread, once for each change that may insert a row.
     *
     * @param supplier gives the value
     */
    record Supplied(Supplier<?> supplier) implements Value {}

    /**
     * A value that an adapter's framework gives on the writing thread, such as a generated id or the current tenant.
     *
     * @param fromSession gives the value, from the runner's session
     */
    record OfSession(Function<Object, ?> fromSession) implements Value {}
}
