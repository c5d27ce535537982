package dev.counters.jdbc.mapping;

import dev.counters.domain.MappingException.Problem;
import java.util.List;

/**
 * Where an application's counters lie, in table and column names.
 *
 * <p>A name is written as in SQL. It may be in any letter case, quoted with {@code "} or {@code `}, and for a table,
 * qualified with its schema. Reserved words need no quotes.
 *
 * @param relations where each relation lies
 * @param amounts where each amount lies
 * @param problems what was already found wrong, which the schema check reports together with what it finds
 */
public record Mapping(List<RelationMapping> relations, List<AmountMapping> amounts, List<Problem> problems) {
    /** Copies the lists. */
    public Mapping {
        relations = List.copyOf(relations);
        amounts = List.copyOf(amounts);
        problems = List.copyOf(problems);
    }
}
