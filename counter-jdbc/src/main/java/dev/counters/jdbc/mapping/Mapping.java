package dev.counters.jdbc.mapping;

import java.util.List;

/**
 * Where an application's counters lie, in table and column names.
 *
 * <p>A name is written as in SQL. It may be in any letter case, quoted with {@code "} or {@code `}, and for a table,
 * qualified with its schema. Reserved words need no quotes.
 *
 * @param relations where each relation lies
 * @param amounts where each amount lies
 */
public record Mapping(List<RelationMapping> relations, List<AmountMapping> amounts) {
    /** Copies the lists. */
    public Mapping {
        relations = List.copyOf(relations);
        amounts = List.copyOf(amounts);
    }
}
