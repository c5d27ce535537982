package dev.counters.jdbc.internal.schema;

import dev.counters.domain.IdType;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Column.Kind;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column's type as the catalogue gives it.
 *
 * @param name its name, with no length
 * @param declared as a table's definition has it, such as {@code int unsigned} or {@code varchar(20)}
 * @param length the most characters or bytes, or -1
 * @param precision a decimal's digits, or -1
 * @param scale how many of them are a fraction, or -1 if that is not limited
 * @param collation what decides whether two texts are equal, or null for plain comparison
 */
record ColumnType(
        String name,
        String declared,
        long length,
        long precision,
        long scale,
        @Nullable String collation) {
    private static final int UUID_BYTES = 16;
    private static final int UUID_CHARACTERS = 36;
    private static final int DIGITS_IN_A_LONG = 18;
    private static final Map<String, Integer> INTEGER_BITS =
            Map.of("tinyint", 8, "smallint", 16, "mediumint", 24, "int", 32, "integer", 32, "bigint", 64);

    Kind kind() {
        if (INTEGER_BITS.containsKey(plainName())) {
            // MySQL's drivers read a tinyint(1) as a Boolean.
            return declared.startsWith("tinyint(1)") ? Kind.OTHER : Kind.WHOLE_NUMBER;
        }
        return switch (plainName()) {
            case "decimal", "numeric" -> scale == 0 ? Kind.WHOLE_NUMBER : Kind.OTHER;
            case "char", "bpchar", "character", "varchar", "character varying", "varchar_ignorecase" -> Kind.TEXT;
            case "text", "citext", "tinytext", "mediumtext", "longtext" -> Kind.TEXT;
            case "uuid" -> Kind.UUID;
            case "binary", "varbinary", "binary varying", "bytea" -> Kind.BINARY;
            case "datetime", "timestamp", "timestamp without time zone" -> Kind.TIMESTAMP;
            case "timestamp with time zone" -> Kind.ZONED_TIMESTAMP;
            default -> Kind.OTHER;
        };
    }

    Column column(String quotedName) {
        Kind kind = kind();
        if (kind != Kind.WHOLE_NUMBER) {
            return new Column(
                    quotedName, name, kind, 0, kind != Kind.TEXT ? 0 : length < 0 ? Integer.MAX_VALUE : length);
        }
        boolean unsigned = declared.contains("unsigned");
        Integer bits = INTEGER_BITS.get(plainName());
        if (bits != null) {
            long max = Long.MAX_VALUE >> Math.max(0, Long.SIZE - bits - (unsigned ? 1 : 0));
            return new Column(quotedName, name, kind, unsigned ? 0 : -max - 1, max);
        }
        if (precision > DIGITS_IN_A_LONG) {
            return new Column(quotedName, name, kind, unsigned ? 0 : Long.MIN_VALUE, Long.MAX_VALUE);
        }
        long max = BigInteger.TEN.pow((int) precision).longValueExact() - 1;
        return new Column(quotedName, name, kind, unsigned ? 0 : -max, max);
    }

    boolean holds(IdType id) {
        Kind kind = kind();
        return switch (id) {
            case LONG, INTEGER -> kind == Kind.WHOLE_NUMBER;
            case STRING -> kind == Kind.TEXT;
            case UUID ->
                kind == Kind.UUID
                        || (kind == Kind.TEXT && (length < 0 || length >= UUID_CHARACTERS))
                        || (kind == Kind.BINARY && keepsSixteenBytes());
        };
    }

    /** Whether rows can be locked in the order of a key of this type. */
    boolean ordersLocks() {
        return kind() == Kind.BINARY
                ? length == UUID_BYTES
                : Stream.of(IdType.values()).anyMatch(this::holds);
    }

    boolean isTimestamp() {
        return kind() == Kind.TIMESTAMP || kind() == Kind.ZONED_TIMESTAMP;
    }

    boolean holdsTheTime() {
        return isTimestamp() || plainName().equals("date");
    }

    boolean isBoolean() {
        return plainName().equals("boolean");
    }

    /** A longer column of fixed length pads the bytes, and then never equals them. */
    private boolean keepsSixteenBytes() {
        return plainName().equals("binary") ? length == UUID_BYTES : length < 0 || length >= UUID_BYTES;
    }

    /** PostgreSQL qualifies an extension's type, such as citext, that is outside the search path. */
    private String plainName() {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return declared;
    }
}
