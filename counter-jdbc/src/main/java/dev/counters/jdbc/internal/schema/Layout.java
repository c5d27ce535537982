package dev.counters.jdbc.internal.schema;

import dev.counters.domain.Amount;
import dev.counters.domain.Relation;
import java.util.Map;

/**
 * A mapping that has passed the schema check, with every name resolved. It is all that the pipeline knows of a schema.
 *
 * @param relations where each relation lies
 * @param amounts where each amount lies
 */
public record Layout(Map<Relation<?, ?>, RelationLayout> relations, Map<Amount<?>, AmountLayout> amounts) {}
