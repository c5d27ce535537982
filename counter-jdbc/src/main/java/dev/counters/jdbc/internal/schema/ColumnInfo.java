package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Column;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A column as the catalogue gives it.
 *
 * @param table the plain name of its table
 * @param name its plain name
 * @param column what the pipeline knows of it
 * @param type its type
 * @param nullable whether it may be NULL
 * @param defaultSql its default, or null if that is NULL
 * @param identity whether it is an identity or auto-increment column
 * @param readOnly whether only the database may write it
 * @param onUpdate whether the database changes it in every update
 */
record ColumnInfo(
        String table,
        String name,
        Column column,
        ColumnType type,
        boolean nullable,
        @Nullable String defaultSql,
        boolean identity,
        boolean readOnly,
        boolean onUpdate) {
    private static final Pattern SEQUENCE = Pattern.compile("(?i)\\bnextval\\(|\\bnext value for\\b");
    private static final Pattern NOW = Pattern.compile("(?i)\\(?\\b(now|(current|transaction|statement|clock)_timestamp"
            + "|localtimestamp|sysdate)\\b(\\(\\d?\\))?\\)?");
    private static final Pattern CLOCK = Pattern.compile(NOW.pattern() + "|utc_timestamp|current_date|curdate");

    String quoted() {
        return column.name();
    }

    /** Whether the database gives each new row a greater number. */
    boolean numbered() {
        return identity || (defaultSql != null && SEQUENCE.matcher(defaultSql).find());
    }

    /** Whether its default is the same time that the pipeline would write. */
    boolean defaultsToNow() {
        return defaultSql != null && NOW.matcher(defaultSql).matches();
    }

    /** Whether the database records in it when the row was written. A default such as an expiry time does not. */
    boolean stampedByDatabase() {
        boolean byDefault = defaultSql != null && CLOCK.matcher(defaultSql).find() && !defaultSql.contains("+");
        return type.holdsTheTime() && (onUpdate || byDefault);
    }

    /** Whether an insert fails without it. */
    boolean required() {
        return !nullable && defaultSql == null && !identity && !readOnly;
    }

    @Override
    public String toString() {
        return table + "." + name;
    }
}
