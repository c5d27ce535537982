package dev.counters.jdbc.internal.dialect;

/**
 * A column as the database describes it.
 *
 * @param name its name, quoted for use in SQL
 * @param type the name of its type as a cast needs it, with no length. Only PostgreSQL casts to it.
 * @param kind what it holds
 * @param min the least whole number that it can hold, within a {@code long}; 0 for other kinds
 * @param max the greatest whole number that it can hold, or the most characters of text
 */
public record Column(String name, String type, Kind kind, long min, long max) {

    /** False only for a number that this whole-number column cannot hold. */
    public boolean isInRange(Object id) {
        return kind != Kind.WHOLE_NUMBER
                || !(id instanceof Number number)
                || (number.longValue() >= min && number.longValue() <= max);
    }

    /** The kinds of column that need different treatment. */
    public enum Kind {
        /** An integer type, or a decimal with no fraction. */
        WHOLE_NUMBER,
        /** Text of fixed or varying length, which may hold a UUID. */
        TEXT,
        /** The database's own UUID type. */
        UUID,
        /** Bytes, which may hold a UUID. */
        BINARY,
        /** A date and time with no zone. */
        TIMESTAMP,
        /** A date and time with a zone. */
        ZONED_TIMESTAMP,
        /** Anything else. */
        OTHER
    }
}
