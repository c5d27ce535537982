package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.domain.Role;
import dev.counters.jdbc.mapping.AmountMapping;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.PortSettings;
import dev.counters.jdbc.mapping.RelationMapping;
import dev.counters.jdbc.mapping.Rows;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jpa.internal.mapping.RowsReader.Numbers;
import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.Entities;
import dev.counters.jpa.internal.model.EntityModel;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns what an application has said of its entities into a {@link Mapping} of their tables. */
public final class MappingReader {
    private final Entities entities;
    private final Problems problems = new Problems();
    private final Strategy strategy;
    private final Obstacles obstacles;
    private final RowsReader rows;

    /** With the strategy of the mappings that name none. */
    public MappingReader(Entities entities, Strategy strategy) {
        this.entities = entities;
        this.strategy = strategy;
        this.obstacles = new Obstacles(entities, problems);
        this.rows = new RowsReader(obstacles, problems);
    }

    /**
     * The mapping carries every problem for the schema check to report, and lacks the counters that could not be read.
     *
     * @throws MappingException if no schema check can follow
     */
    public Mapping read(List<RelationWords> relations, List<AmountWords> amounts, PortSettings settings) {
        boolean usable = obstacles.inUnit(settings.callContext() != null);
        Mapping mapping = new Mapping(
                relations.stream()
                        .flatMap(words -> problems.attempt(() -> relation(words, relations)).stream())
                        .toList(),
                amounts.stream()
                        .flatMap(words -> problems.attempt(() -> amount(words)).stream())
                        .toList(),
                problems.all());
        if (!usable) {
            throw new MappingException(problems.all());
        }
        return mapping;
    }

    private @Nullable AmountMapping amount(AmountWords words) {
        RowWords said = words.rows();
        EntityModel entity = entities.of(said.entity.required());
        Optional<Attribute> key = said.key.get().map(entity::attribute);
        key.or(entity::simpleId).ifPresent(attribute -> Ids.requirePlain(attribute, words.amount()));
        Rows read = rows.read(
                entity,
                key.map(Attribute::column).orElse(null),
                new Numbers(Optional.of(said.value.required()), said.version.get()),
                said.where.get().orElse(null),
                "where");
        return read.value() == null
                ? null
                : new AmountMapping(words.amount(), read, words.strategy().get().orElse(strategy));
    }

    private @Nullable RelationMapping relation(RelationWords words, List<RelationWords> all) {
        LinkTable link = words.collection.get().isPresent()
                ? CollectionReader.read(entities, obstacles, problems, words)
                : new LinkEntityReader(entities, obstacles, problems, words).read(all);
        if (words.version.get().isPresent()
                && words.actor.value.get().isEmpty()
                && words.target.value.get().isEmpty()) {
            problems.add(
                    "The mapping of '" + words.relation + "' has version(..), but no count that it could guard",
                    "Add .targetCount(\"attribute\"), or drop the version");
        }
        Optional<RelationMapping.End> actor = problems.attempt(() -> end(words, Role.ACTOR, link));
        Optional<RelationMapping.End> target = problems.attempt(() -> end(words, Role.TARGET, link));
        if (actor.isEmpty() || target.isEmpty()) {
            return null;
        }
        return new RelationMapping(
                words.relation,
                link.name(),
                actor.get(),
                target.get(),
                link.constants(),
                link.fills(),
                List.of(),
                true,
                link.state(),
                words.strategy.get().orElse(strategy),
                words.deferred);
    }

    private RelationMapping.@Nullable End end(RelationWords words, Role role, LinkTable link) {
        LinkTable.Reference reference = link.ends().get(role);
        if (reference == null) {
            return null;
        }
        RowWords said = words.end(role);
        String word = role.name().toLowerCase(Locale.ROOT);
        if (said.value.get().isEmpty() && said.version.get().isPresent()) {
            problems.add(
                    "The mapping of '" + words.relation + "' has " + word
                            + "Version(..), but no count that it could guard",
                    "Add ." + word + "Count(\"attribute\"), or drop the version");
        }
        Numbers numbers = said.value.get().isEmpty()
                ? Numbers.NONE
                : new Numbers(said.value.get(), said.version.get().or(words.version::get));
        Optional<EntityModel> ofCounts = said.countEntity.get().map(entities::of);
        Numbers ofParent = ofCounts.isPresent() ? Numbers.NONE : numbers;
        EntityModel parent = reference.parent();
        if (parent == null && (ofParent.value().isPresent() || said.where.get().isPresent())) {
            throw new MappingException(
                    "The mapping of '" + words.relation + "' has a count or a condition on the " + word
                            + ", but no entity for it",
                    "Name it: ." + word + "(\"" + said.key.required() + "\", TheEntity.class)");
        }
        if (parent != null && parent.tenant().isPresent() && !link.hasTenant()) {
            problems.add(
                    parent + " has a @TenantId and " + link.owner()
                            + " has none, so one tenant could read another's pairs",
                    "Keep the pairs in a link entity that has a @TenantId attribute");
        }
        Rows parents = parent == null
                ? null
                : rows.read(parent, reference.key(), ofParent, said.where.get().orElse(null), word + "Where");
        Rows counts = ofCounts.map(
                        entity -> rows.readCreated(entity, entity.attribute(said.countKey.required()), numbers))
                .orElse(null);
        return counts != null && counts.value() == null
                ? null
                : new RelationMapping.End(reference.column(), parents, counts);
    }
}
