package dev.counters.jdbc.internal.schema;

import dev.counters.domain.Amount;
import dev.counters.domain.Counter;
import dev.counters.domain.MappingException;
import dev.counters.domain.MappingException.Problem;
import dev.counters.domain.Relation;
import dev.counters.domain.Role;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Database;
import dev.counters.jdbc.internal.schema.TableInfo.Reference;
import dev.counters.jdbc.mapping.AmountMapping;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.RelationMapping;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds a mapping against the database's catalogue. Whatever would change a result is honoured or refused. */
public final class SchemaCheck {
    private final Catalog catalog;
    private final Set<Problem> problems;
    private final Set<String> names = new HashSet<>();
    private final Places places = new Places();
    private final List<Found> relations = new ArrayList<>();
    private final Map<AmountMapping, TableUse> amounts = new LinkedHashMap<>();

    private record Found(RelationMapping mapping, LinkUse link, EndUse actor, EndUse target) {}

    private SchemaCheck(Catalog catalog, List<Problem> known) {
        this.catalog = catalog;
        this.problems = new LinkedHashSet<>(known);
    }

    /**
     * Resolves every name in a mapping. It writes nothing, and neither commits nor closes the connection.
     *
     * @throws MappingException with every problem, if there is any
     */
    public static Layout resolve(Connection connection, Database database, Mapping mapping) throws SQLException {
        SchemaCheck check = new SchemaCheck(new Catalog(connection, database), mapping.problems());
        for (RelationMapping relation : mapping.relations()) {
            check.find(relation);
        }
        for (AmountMapping amount : mapping.amounts()) {
            check.find(amount);
        }
        check.checkTogether();
        if (!check.problems.isEmpty()) {
            throw new MappingException(List.copyOf(check.problems));
        }
        return check.layout();
    }

    private void find(RelationMapping mapping) throws SQLException {
        Inspector inspector = new Inspector(mapping.relation(), catalog, problems);
        if (isFirst(mapping.relation(), inspector)) {
            LinkUse link = LinkUse.of(inspector, mapping);
            EndUse actor = EndUse.of(inspector, mapping, Role.ACTOR, places);
            EndUse target = EndUse.of(inspector, mapping, Role.TARGET, places);
            if (link != null) {
                relations.add(new Found(mapping, link, actor, target));
            }
        }
    }

    private void find(AmountMapping mapping) throws SQLException {
        Amount<?> amount = mapping.amount();
        Inspector inspector = new Inspector(amount, catalog, problems);
        TableUse use = isFirst(amount, inspector) ? TableUse.of(inspector, mapping.rows(), amount.idType()) : null;
        if (use == null) {
            return;
        }
        places.add(use);
        amounts.put(mapping, use);
        ColumnInfo value = use.value();
        if (value != null
                && value.column().kind() == Column.Kind.WHOLE_NUMBER
                && (amount.min() > value.column().max()
                        || amount.max() < value.column().min())) {
            inspector.report(
                    value + " is " + value.type() + ", which can hold no value within the amount's bounds",
                    inspector.ddl().retype(use.table(), value, "bigint"));
        }
    }

    private boolean isFirst(Counter counter, Inspector inspector) {
        boolean first = names.add(counter.name());
        if (!first) {
            inspector.report("two mappings have this name", "Map each counter once, and give each a name of its own");
        }
        return first;
    }

    private void checkTogether() {
        for (Found relation : relations) {
            linkCheck(relation).check();
            relation.actor().check(relation.link());
            relation.target().check(relation.link());
            checkOtherReferences(relation.link());
        }
        places.check();
    }

    /** An insert locks every row that it refers to, and only the two ends are locked in order. */
    private void checkOtherReferences(LinkUse link) {
        Set<String> ofEnds = Stream.of(link.actor(), link.target())
                .flatMap(end -> link.table().referencesFrom(end).stream())
                .map(Reference::constraint)
                .collect(Collectors.toSet());
        for (Reference reference : link.table().references()) {
            if (!ofEnds.contains(reference.constraint())
                    && link.written().contains(reference.from())
                    && places.written().anyMatch(reference::isTo)) {
                link.inspector()
                        .report(
                                reference.from() + " has a foreign key to " + reference.table()
                                        + ", whose rows hold counts and would be locked out of order",
                                "Drop the foreign key " + reference.constraint() + ", or leave the column NULL");
            }
        }
    }

    private LinkCheck linkCheck(Found relation) {
        return new LinkCheck(
                relation.link(), relations.stream().map(Found::link).toList());
    }

    private Layout layout() {
        Map<Relation<?, ?>, RelationLayout> relationLayouts = new LinkedHashMap<>();
        for (Found found : relations) {
            RelationMapping mapping = found.mapping();
            RelationLayout.End actor = found.actor().layout(found.link(), places);
            RelationLayout.End target = found.target().layout(found.link(), places);
            boolean deferred = mapping.deferred() && (actor.count() != null || target.count() != null);
            relationLayouts.put(
                    mapping.relation(),
                    new RelationLayout(linkCheck(found).link(), actor, target, mapping.strategy(), deferred));
        }
        Map<Amount<?>, AmountLayout> amountLayouts = new LinkedHashMap<>();
        amounts.forEach((mapping, use) ->
                amountLayouts.put(mapping.amount(), new AmountLayout(places.place(use), mapping.strategy())));
        return new Layout(Collections.unmodifiableMap(relationLayouts), Collections.unmodifiableMap(amountLayouts));
    }
}
