package dev.counters.jdbc.internal.schema;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A table as the catalogue gives it. A catalogue makes one for each table.
 *
 * @param schema its schema's plain name
 * @param name its plain name
 * @param quoted its name for SQL, which is qualified only if the application's is, so that a tenant's schema can apply
 * @param columns its columns
 * @param indexes its indexes, with its keys
 * @param references one for each column of each foreign key
 * @param triggers those of its triggers whose SQL can be read
 */
record TableInfo(
        String schema,
        String name,
        String quoted,
        List<ColumnInfo> columns,
        List<Index> indexes,
        List<Reference> references,
        List<Trigger> triggers) {
    /**
     * An index.
     *
     * @param name its plain name
     * @param unique whether it can reject a row
     * @param primary whether it is the primary key
     * @param columns its plain columns, in order, without any expressions
     * @param flaw why it does not simply keep its columns unique, or null
     * @param constraint the constraint that owns it, or null
     * @param condition the rows that it is limited to, or null
     */
    record Index(
            String name,
            boolean unique,
            boolean primary,
            List<ColumnInfo> columns,
            @Nullable Flaw flaw,
            @Nullable String constraint,
            @Nullable String condition) {
        @Override
        public String toString() {
            return name + columns.stream().map(ColumnInfo::name).collect(Collectors.joining(", ", " (", ")"));
        }
    }

    /** Why an index is not a plain key on its columns. */
    enum Flaw {
        INVALID("is invalid"),
        EXCLUSION("is an exclusion constraint"),
        PARTIAL("is partial"),
        DEFERRABLE("is deferrable"),
        PREFIX("holds only a prefix of a column"),
        HASH("holds only a hash of its columns"),
        EXPRESSION("is on an expression");

        final String phrase;

        Flaw(String phrase) {
            this.phrase = phrase;
        }
    }

    /**
     * A trigger.
     *
     * @param name its plain name
     * @param body the SQL that it runs
     */
    record Trigger(String name, String body) {}

    /** One column of a foreign key, and the column that it refers to. */
    record Reference(String constraint, ColumnInfo from, String schema, String table, String column) {
        boolean isTo(TableInfo other) {
            return other.schema.equals(schema) && other.name.equals(table);
        }

        boolean isTo(TableInfo other, ColumnInfo key) {
            return isTo(other) && key.name().equalsIgnoreCase(column);
        }
    }

    /** Whether a foreign key has no other column. */
    boolean isWhole(Reference reference) {
        return references.stream()
                .allMatch(
                        other -> other.equals(reference) || !other.constraint().equals(reference.constraint()));
    }

    /** The columns of the primary key, or none. */
    List<ColumnInfo> primaryKey() {
        return indexes.stream()
                .filter(Index::primary)
                .map(Index::columns)
                .findFirst()
                .orElse(List.of());
    }

    /** The plain unique key on all the needed columns and on no others but optional ones: the primary key, if it is one. */
    Optional<Index> keyOn(Collection<ColumnInfo> needed, Collection<ColumnInfo> optional) {
        return indexes.stream()
                .filter(index -> index.unique()
                        && index.flaw() == null
                        && index.columns().containsAll(needed))
                .filter(index -> index.columns().stream()
                        .allMatch(column -> needed.contains(column) || optional.contains(column)))
                .min(Comparator.comparing(index -> !index.primary()));
    }

    List<Reference> referencesFrom(ColumnInfo column) {
        return references.stream()
                .filter(reference -> reference.from().equals(column))
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
