package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.jdbc.internal.dialect.Column;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a page ended. It comes back from users, so it is checked before any of it reaches the database.
 *
 * @param id the page's last id
 * @param recency that row's recency as the database prints it, or "" if the rows tell none
 */
record Cursor(Object id, String recency) {

    private static final Pattern TIME = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d) (\\d\\d:\\d\\d:\\d\\d)(\\.\\d{1,9})?([+-](0\\d|1[0-5])(:[0-5]\\d){0,2})?");

    static Cursor decode(String text, IdType type, @Nullable Column recency) {
        try {
            String[] parts = new String(Base64.getUrlDecoder().decode(text), StandardCharsets.UTF_8).split("\n", 2);
            if (parts.length != 2 || (parts[0] + parts[1]).contains("\0") || parts[0].isEmpty() != (recency == null)) {
                throw new IllegalArgumentException("It has another form");
            }
            Cursor cursor = new Cursor(type.parse(parts[1]), parts[0]);
            if (recency != null) {
                cursor.recencyFor(recency);
            }
            return cursor;
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new IllegalArgumentException("The page cursor is not one that an earlier page of this list gave", e);
        }
    }

    String encode() {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString((recency + "\n" + id).getBytes(StandardCharsets.UTF_8));
    }

    /** The recency as a value to bind. Times stay text, so that no driver's zone or precision touches them. */
    Object recencyFor(Column column) {
        return switch (column.kind()) {
            case WHOLE_NUMBER -> Long.valueOf(recency);
            case TIMESTAMP, ZONED_TIMESTAMP -> {
                Matcher time = TIME.matcher(recency);
                if (!time.matches()
                        || LocalDateTime.parse(time.group(1) + "T" + time.group(2))
                                        .getYear()
                                == 0) {
                    throw new IllegalArgumentException("It holds no time");
                }
                yield recency;
            }
            default -> recency;
        };
    }
}
