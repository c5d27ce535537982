package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Column.Kind;
import dev.counters.jdbc.internal.schema.TableInfo.Index;
import dev.counters.jdbc.mapping.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the link column that pages are ordered by. */
final class Recency {
    private Recency() {}

    /**
     * The column that is greater in newer rows, or null. Of several it takes the one that indexes serve from the most
     * ends, so that a late page costs what the first does. Next it takes the more faithful.
     */
    static @Nullable ColumnInfo of(LinkUse use) {
        List<ColumnInfo> times = usable(use)
                .filter(column -> column.type().isTimestamp())
                .filter(column -> isFilled(use, column) || column.defaultsToNow())
                .sorted(Comparator.comparing(ColumnInfo::onUpdate))
                .toList();
        List<ColumnInfo> numbers = usable(use)
                .filter(column -> column.column().kind() == Kind.WHOLE_NUMBER)
                .filter(column -> column.numbered() || isFilledKey(use, column))
                .toList();
        // A row that is switched back on keeps its number, and ids that an application hands out are only roughly in
        // order.
        boolean numbersFirst = use.state() == null && numbers.stream().noneMatch(use.fills()::containsKey);
        Stream<ColumnInfo> candidates = numbersFirst
                ? Stream.concat(numbers.stream(), times.stream())
                : Stream.concat(
                        times.stream(), use.state() == null || times.isEmpty() ? numbers.stream() : Stream.empty());
        return candidates
                .sorted(Comparator.comparingInt(column -> -served(use, column)))
                .findFirst()
                .orElse(null);
    }

    private static Stream<ColumnInfo> usable(LinkUse use) {
        return use.table().columns().stream()
                .filter(column -> !column.nullable())
                .filter(column ->
                        use.fills().containsKey(column) || !use.written().contains(column));
    }

    private static boolean isFilled(LinkUse use, ColumnInfo column) {
        Value fill = use.fills().get(column);
        return fill != null && !(fill instanceof Value.Constant);
    }

    private static boolean isFilledKey(LinkUse use, ColumnInfo column) {
        return isFilled(use, column) && use.table().primaryKey().equals(List.of(column));
    }

    /** A target's pages weigh more, since a popular target has far more pairs than a busy actor. */
    private static int served(LinkUse use, ColumnInfo column) {
        return (isServed(use, use.target(), column) ? 2 : 0) + (isServed(use, use.actor(), column) ? 1 : 0);
    }

    private static boolean isServed(LinkUse use, ColumnInfo end, ColumnInfo column) {
        for (Index index : use.table().indexes()) {
            List<ColumnInfo> order = new ArrayList<>(index.columns());
            if (use.inspector().ddl().indexesEndWithPrimaryKey()) {
                order.addAll(use.table().primaryKey());
            }
            order.removeAll(use.constants().keySet());
            use.stateColumn().forEach(order::remove);
            if (order.size() >= 2 && order.subList(0, 2).equals(List.of(end, column))) {
                return true;
            }
        }
        return false;
    }
}
