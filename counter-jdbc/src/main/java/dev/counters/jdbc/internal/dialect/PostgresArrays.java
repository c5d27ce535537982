package dev.counters.jdbc.internal.dialect;

import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;

/** Makes a list of values one parameter. */
final class PostgresArrays {

    private PostgresArrays() {}

    /** Whether the rows' values at an index mean the same in this form as when each is bound by itself. */
    static boolean canHold(Column column, List<List<Object>> rows, int index) {
        return rows.stream().map(row -> row.get(index)).allMatch(value -> switch (column.kind()) {
            case WHOLE_NUMBER -> value instanceof Long || value instanceof Integer;
            case TEXT, UUID, BINARY -> value instanceof String || value instanceof UUID;
            case TIMESTAMP, ZONED_TIMESTAMP ->
                value instanceof Timestamp
                        || value instanceof Instant
                        || value instanceof LocalDateTime
                        || value instanceof OffsetDateTime;
            case OTHER -> false;
        });
    }

    /** Whole numbers travel in binary, and all else as the array's text form, which needs nothing from the driver. */
    static Object of(Column column, List<?> values) {
        if (column.kind() != Column.Kind.WHOLE_NUMBER) {
            return literal(column, values);
        }
        long[] numbers = new long[values.size()];
        Arrays.setAll(numbers, index -> ((Number) values.get(index)).longValue());
        return numbers;
    }

    private static String literal(Column column, List<?> values) {
        StringBuilder text = new StringBuilder(values.size() * 10).append('{');
        for (Object value : values) {
            if (text.length() > 1) {
                text.append(',');
            }
            String plain = textOf(column, JdbcValues.toJdbc(column, value));
            text.append('"')
                    .append(plain.replace("\\", "\\\\").replace("\"", "\\\""))
                    .append('"');
        }
        return text.append('}').toString();
    }

    private static String textOf(Column column, Object element) {
        if (element instanceof Timestamp time && column.kind() == Column.Kind.ZONED_TIMESTAMP) {
            return time.toInstant().toString();
        }
        return element instanceof byte[] bytes ? "\\x" + HexFormat.of().formatHex(bytes) : element.toString();
    }
}
