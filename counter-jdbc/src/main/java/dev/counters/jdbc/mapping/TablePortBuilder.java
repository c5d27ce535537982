package dev.counters.jdbc.mapping;

import dev.counters.domain.Amount;
import dev.counters.domain.MappingException.Problem;
import dev.counters.domain.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The builder of a port that is mapped in table and column names.
 *
 * @param <B> the builder's own type
 */
public abstract class TablePortBuilder<B extends TablePortBuilder<B>> extends PortBuilder<B> {
    private final List<RelationBuilder> relations = new ArrayList<>();
    private final List<AmountBuilder> amounts = new ArrayList<>();

    /** With the adapter's default strategy. */
    protected TablePortBuilder(Strategy defaultStrategy) {
        super(defaultStrategy);
    }

    /** Maps a relation onto a link table. */
    public B relation(Relation<?, ?> relation, Consumer<RelationBuilder> mapping) {
        RelationBuilder builder = new RelationBuilder(Objects.requireNonNull(relation, "relation"));
        mapping.accept(builder);
        relations.add(builder);
        return self();
    }

    /** Maps an amount onto a column. */
    public B amount(Amount<?> amount, Consumer<AmountBuilder> mapping) {
        AmountBuilder builder = new AmountBuilder(Objects.requireNonNull(amount, "amount"));
        mapping.accept(builder);
        amounts.add(builder);
        return self();
    }

    /** The mapping so far. Where it is incomplete or contradicts itself, it carries the problems. */
    protected final Mapping mapping() {
        List<Problem> problems = new ArrayList<>();
        List<RelationMapping> mappedRelations = relations.stream()
                .flatMap(relation -> relation.build(strategy(), problems).stream())
                .toList();
        List<AmountMapping> mappedAmounts = amounts.stream()
                .flatMap(amount -> amount.build(strategy(), problems).stream())
                .toList();
        return new Mapping(mappedRelations, mappedAmounts, problems);
    }
}
