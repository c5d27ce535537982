package dev.counters.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Markdown table. Its columns are padded, so that it also reads well in a terminal. */
final class Table {

    private final int textColumns;
    private final List<List<String>> rows = new ArrayList<>();

    /** The columns after the first {@code textColumns} hold figures, and are set flush right. */
    Table(int textColumns, String... headings) {
        this.textColumns = textColumns;
        rows.add(List.of(headings));
    }

    Table add(List<String> cells) {
        rows.add(cells.stream().map(cell -> cell.replaceAll("[|\\s]+", " ")).toList());
        return this;
    }

    @Override
    public String toString() {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column ->
                        rows.stream().mapToInt(row -> row.get(column).length()).reduce(3, Math::max))
                .toArray();
        List<String> rule = IntStream.range(0, widths.length)
                .mapToObj(column -> "-".repeat(widths[column] - 1) + (column < textColumns ? "-" : ":"))
                .toList();
        List<List<String>> lines = new ArrayList<>(rows);
        lines.add(1, rule);
        return lines.stream().map(cells -> line(cells, widths)).collect(Collectors.joining());
    }

    private String line(List<String> cells, int[] widths) {
        return IntStream.range(0, widths.length)
                .mapToObj(column ->
                        ("%" + (column < textColumns ? "-" : "") + widths[column] + "s").formatted(cells.get(column)))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
