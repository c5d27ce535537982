package dev.counters.jdbc.mapping;

import dev.counters.domain.MappingException.Problem;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link RelationBuilder} has been told of one end. */
final class EndBuilder {
    private final String role;
    private final Words words;
    private @Nullable String column;
    private @Nullable String table;
    private @Nullable String key;
    private @Nullable String where;
    private @Nullable String count;
    private @Nullable String countTable;
    private @Nullable String countKey;
    private @Nullable String version;

    EndBuilder(String role, Words words) {
        this.role = role;
        this.words = words;
    }

    EndBuilder column(String column) {
        this.column = words.once(role + "(..)", column);
        return this;
    }

    EndBuilder table(String table) {
        this.table = words.text(role + "(..)", table);
        return this;
    }

    void key(String key) {
        this.key = words.text(role + "(..)", key);
    }

    void where(String condition) {
        where = words.once(role + "Where(..)", condition);
    }

    void count(String column) {
        count = words.once(role + "Count(..)", column);
    }

    void countIn(String table, String key, String column) {
        countTable = words.text(role + "CountIn(..)", table);
        countKey = words.text(role + "CountIn(..)", key);
        count(column);
    }

    void version(String column) {
        version = words.once(role + "Version(..)", column);
    }

    boolean isCounted() {
        return count != null;
    }

    Optional<RelationMapping.End> build(@Nullable String versionOfBoth, List<Problem> problems) {
        if (column == null) {
            problems.add(words.problem("names no " + role + " column", "Add ." + role + "(\"column\", \"table\")"));
            return Optional.empty();
        }
        String ownCount = countTable == null ? count : null;
        if (table == null && (where != null || ownCount != null)) {
            problems.add(words.problem(
                    "has " + role + (where != null ? "Where" : "Count") + "(..), but the " + role + " has no table",
                    "Name it: ." + role + "(\"" + column + "\", \"table\")"));
        }
        if (version != null && count == null) {
            problems.add(words.problem(
                    "has " + role + "Version(..), but no count that it could guard",
                    "Add ." + role + "Count(\"column\"), or drop the version"));
        }
        String guard = version == null ? versionOfBoth : version;
        return Optional.of(new RelationMapping.End(
                column,
                table == null ? null : new Rows(table, key, where, ownCount, ownCount == null ? null : guard),
                countTable == null ? null : new Rows(countTable, countKey, null, count, guard)));
    }
}
