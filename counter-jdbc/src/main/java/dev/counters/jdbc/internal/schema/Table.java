package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Column;
import java.util.List;

/**
 * A table whose rows are locked: one of actors, targets, counts or amounts. A layout has one instance for each table.
 *
 * @param name its quoted and, if outside the default schema, qualified name
 * @param rank its place in the global lock order, the same in every JVM however a mapping spells the table: its plain
 *     lower-case name. A table of counts that belong to a parent has the parent's rank, a space, and its own name.
 * @param key the column that rows are locked by: the primary key if that is one column, and else the one unique column
 *     that mappings find its rows by. It is a whole number, text, a UUID, or 16 bytes.
 * @param scope conditions that every statement on the table carries, and that new rows meet: a tenant column
 * @param pinned columns that the database would change on any update, as with {@code ON UPDATE CURRENT_TIMESTAMP}
 * @param keyIndex the quoted name of the unique index on {@code key}, for InnoDB's index hints; empty elsewhere
 */
public record Table(
        String name, String rank, Column key, List<Assignment> scope, List<Column> pinned, String keyIndex) {}
