package dev.counters.jdbc.engine;

import dev.counters.domain.Amount;
import dev.counters.domain.Counter;
import dev.counters.domain.MappingException;
import dev.counters.domain.Relation;
import dev.counters.domain.Role;
import dev.counters.domain.Side;
import dev.counters.domain.Tally;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.schema.Layout;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The plan of every mapped counter. */
final class Plans {

    private final Map<Relation<?, ?>, RelationPlan> relations = new LinkedHashMap<>();
    private final Map<Amount<?>, TallyPlan> amounts = new LinkedHashMap<>();

    Plans(Layout layout, Dialect dialect, boolean keysHold) {
        layout.relations()
                .forEach((relation, at) -> relations.put(relation, RelationPlan.of(relation, at, dialect, keysHold)));
        layout.amounts()
                .forEach((amount, at) -> amounts.put(
                        amount,
                        new TallyPlan(amount, at.place(), at.place(), Lock.EXCLUSIVE, null, at.strategy(), false)));
    }

    RelationPlan of(Relation<?, ?> relation) {
        return require(relations.get(relation), relation, "relation");
    }

    TallyPlan of(Tally<?> tally) {
        if (tally instanceof Side<?, ?> side) {
            RelationPlan plan = of(side.relation());
            return side.role() == Role.ACTOR ? plan.actor() : plan.target();
        }
        return require(amounts.get(tally), tally.counter(), "amount");
    }

    Set<Counter> counters() {
        Set<Counter> counters = new LinkedHashSet<>(relations.keySet());
        counters.addAll(amounts.keySet());
        return Collections.unmodifiableSet(counters);
    }

    /** The sides of relations that store their counts. */
    List<TallyPlan> countedSides() {
        return relations.values().stream()
                .flatMap(plan -> Stream.of(plan.actor(), plan.target()))
                .filter(side -> side.count() != null)
                .toList();
    }

    boolean anyDeferred() {
        return countedSides().stream().anyMatch(TallyPlan::deferred);
    }

    private <P> P require(@Nullable P plan, Counter counter, String word) {
        if (plan != null) {
            return plan;
        }
        if (counters().stream().anyMatch(mapped -> mapped.name().equals(counter.name()))) {
            throw new MappingException(
                    "'" + counter + "' is mapped, but with another declaration: its id types, bounds or rules differ",
                    "Declare it once, as a constant, and use that both to map and to call");
        }
        throw new MappingException(
                "The " + word + " '" + counter + "' is not mapped; this port maps " + counters(),
                "Add ." + word + "(..) for it to the port's builder");
    }
}
