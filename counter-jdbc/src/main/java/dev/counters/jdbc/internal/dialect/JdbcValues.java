package dev.counters.jdbc.internal.dialect;

import dev.counters.domain.IdType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Converts between the library's values and those that every driver takes and gives. */
public final class JdbcValues {

    private JdbcValues() {}

    /** A whole number from a result set, with 0 for NULL. MySQL's drivers give a {@code tinyint(1)} as a boolean. */
    public static long toLong(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return value == null ? 0 : ((Number) value).longValue();
    }

    /** Text from a result set. */
    public static String toText(@Nullable Object value) {
        return value instanceof byte[] bytes
                ? new String(bytes, StandardCharsets.UTF_8)
                : Objects.requireNonNull(value).toString();
    }

    /** An id from a column of a result set. */
    public static Object toId(Column column, @Nullable Object value, IdType type) {
        return switch (type) {
            case LONG -> toLong(value);
            case INTEGER -> Math.toIntExact(toLong(value));
            case STRING -> isPadded(column) ? toText(value).stripTrailing() : toText(value);
            case UUID -> toUuid(value);
        };
    }

    /** A row's key, of whatever kind, as a value that can be compared and bound again. */
    public static Object toKey(Column column, @Nullable Object value) {
        return switch (column.kind()) {
            case WHOLE_NUMBER -> toLong(value);
            case UUID, BINARY -> toUuid(value);
            default -> toId(column, value, IdType.STRING);
        };
    }

    static Object toJdbc(Column column, Object value) {
        Column.Kind kind = column.kind();
        if (value instanceof Long) {
            return kind == Column.Kind.TEXT ? value.toString() : value;
        }
        if (value instanceof UUID uuid) {
            return kind == Column.Kind.BINARY ? toBytes(uuid) : uuid.toString();
        }
        if (value instanceof String text) {
            return kind == Column.Kind.BINARY ? text.getBytes(StandardCharsets.UTF_8) : text;
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof Instant instant) {
            return Timestamp.from(instant);
        }
        if (value instanceof OffsetDateTime time && kind == Column.Kind.TIMESTAMP) {
            return time.toLocalDateTime();
        }
        boolean asText = value instanceof Character || (value instanceof Number && kind == Column.Kind.TEXT);
        return asText ? value.toString() : value;
    }

    /** PostgreSQL and H2 pad a {@code char(n)}, and then ignore the padding. */
    private static boolean isPadded(Column column) {
        return column.type().equals("bpchar") || column.type().equalsIgnoreCase("character");
    }

    private static UUID toUuid(@Nullable Object value) {
        if (value instanceof byte[] bytes) {
            ByteBuffer buffer = ByteBuffer.wrap(bytes);
            return new UUID(buffer.getLong(), buffer.getLong());
        }
        return value instanceof UUID uuid ? uuid : UUID.fromString(toText(value).strip());
    }

    private static byte[] toBytes(UUID uuid) {
        return ByteBuffer.allocate(16)
                .putLong(uuid.getMostSignificantBits())
                .putLong(uuid.getLeastSignificantBits())
                .array();
    }
}
