package dev.counters.domain;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The Java types that an id can have, and their text forms. */
public enum IdType {
    /** {@code Long}. */
    LONG(Long.class),
    /** {@code Integer}. */
    INTEGER(Integer.class),
    /** {@code String}, of at most {@link #MAX_LENGTH} characters. */
    STRING(String.class),
    /** {@code UUID}. */
    UUID(java.util.UUID.class);

    /** The most characters in a {@code String} id. */
    public static final int MAX_LENGTH = 255;

    private static final List<IdType> ALL = List.of(values());

    private final Class<?> javaType;

    IdType(Class<?> javaType) {
        this.javaType = javaType;
    }

    /**
     * The constant for a class.
     *
     * @throws IllegalArgumentException if ids cannot have that class
     */
    public static IdType of(@Nullable Class<?> type) {
        for (IdType candidate : ALL) {
            if (candidate.javaType == type) {
                return candidate;
            }
        }
        throw new IllegalArgumentException(
                "An id type must be Long.class, Integer.class, String.class or UUID.class, not " + type);
    }

    /**
     * Returns an id that a caller gave, if it can be an id of the tally.
     *
     * @throws IllegalArgumentException if it is null, of another type, too long, or text that cannot be stored
     */
    public static <K> K require(Tally<K> tally, @Nullable Object id) {
        if (id == null) {
            throw new IllegalArgumentException("The " + tally + " id is null");
        }
        if (!tally.idType().isInstance(id)) {
            throw new IllegalArgumentException(
                    "The " + tally + " id must be a " + tally.idType().getSimpleName() + ", not a "
                            + id.getClass().getSimpleName());
        }
        if (id instanceof String text) {
            Texts.requireStorable(text, MAX_LENGTH, () -> "The " + tally + " id");
        }
        return tally.idType().cast(id);
    }

    /**
     * The id whose {@code toString()} is the given text.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Object parse(String text) {
        return switch (this) {
            case LONG -> Long.valueOf(text);
            case INTEGER -> Integer.valueOf(text);
            case STRING -> text;
            case UUID -> java.util.UUID.fromString(text);
        };
    }
}
