package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.mapping.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts a mapping's constants into the form that their columns take, so that no database has to guess a conversion. */
final class Constants {
    private Constants() {}

    /** The constant as the column takes it, or empty if the column cannot hold it. */
    static Optional<Value.Constant> fit(Value.Constant constant, ColumnInfo column) {
        Object value = constant.value();
        if (value == null) {
            return column.nullable() ? Optional.of(constant) : Optional.empty();
        }
        if (column.type().isBoolean()) {
            return whole(value).filter(bit -> bit == 0 || bit == 1).map(bit -> new Value.Constant(bit == 1));
        }
        Column range = column.column();
        return switch (range.kind()) {
            case WHOLE_NUMBER ->
                whole(value).filter(n -> n >= range.min() && n <= range.max()).map(Value.Constant::new);
            case TEXT ->
                Optional.of(value.toString())
                        .filter(text ->
                                !(value instanceof Boolean) && text.codePoints().count() <= range.max())
                        .map(Value.Constant::new);
            default -> Optional.of(value instanceof Character ? new Value.Constant(value.toString()) : constant);
        };
    }

    /** Whether no database would take two values for the same. Collations may ignore case and trailing spaces. */
    static boolean differ(@Nullable Value one, @Nullable Value other) {
        return one instanceof Value.Constant first
                && other instanceof Value.Constant second
                && !text(first).equalsIgnoreCase(text(second));
    }

    static List<Assignment> assignments(Map<ColumnInfo, Value> values) {
        return values.entrySet().stream()
                .map(entry -> new Assignment(entry.getKey().column(), entry.getValue()))
                .toList();
    }

    private static String text(Value.Constant constant) {
        Object value = constant.value();
        return value == null
                ? "\0"
                : whole(value).map(String::valueOf).orElse(value.toString().stripTrailing());
    }

    private static Optional<Long> whole(Object value) {
        if (value instanceof Boolean flag) {
            return Optional.of(flag ? 1L : 0L);
        }
        return value instanceof Number number && number.doubleValue() == (double) number.longValue()
                ? Optional.of(number.longValue())
                : Optional.empty();
    }
}
