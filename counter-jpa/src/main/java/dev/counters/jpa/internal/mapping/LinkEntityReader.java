package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.domain.Role;
import dev.counters.jdbc.mapping.RelationMapping;
import dev.counters.jdbc.mapping.Value;
import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.Entities;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.Names;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hibernate.metamodel.mapping.EntityDiscriminatorMapping;
import org.hibernate.metamodel.mapping.SoftDeleteMapping;
import org.hibernate.persister.entity.EntityPersister;
import org.hibernate.persister.entity.SingleTableEntityPersister;
import org.jspecify.annotations.Nullable;

/** Reads one relation's link entity, and accounts for every one of its attributes. */
final class LinkEntityReader {
    private final Entities entities;
    private final Obstacles obstacles;
    private final Problems problems;
    private final RelationWords words;
    private final EntityModel link;
    private final Set<String> named = new HashSet<>();
    private final Map<String, Value> constants = new LinkedHashMap<>();
    private final Map<String, Value> fills = new LinkedHashMap<>();
    private RelationMapping.@Nullable State state;

    LinkEntityReader(Entities entities, Obstacles obstacles, Problems problems, RelationWords words) {
        this.entities = entities;
        this.obstacles = obstacles;
        this.problems = problems;
        this.words = words;
        this.link = entities.of(words.entity.required());
    }

    /** Reads the link of one of these relations. The others may share its rows, each with a state of its own. */
    LinkTable read(List<RelationWords> relations) {
        obstacles.inEntity(link);
        obstacles.inLink(link.toString(), link.marks());
        readClass();
        Map<Role, LinkTable.Reference> ends = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            problems.check(() -> ends.put(role, reference(role)));
        }
        words.uses.forEach(use -> problems.check(() -> apply(use)));
        checkSwitchedRows();
        // An end that could not be read is still among the others, and would be reported a second time.
        if (ends.size() == 2) {
            Set<String> states = statesAmong(relations);
            link.attributes().stream()
                    .filter(attribute -> state == null || !states.contains(attribute.path()))
                    .forEach(attribute -> problems.check(() -> accountFor(attribute)));
        }
        return new LinkTable(
                link.table(),
                link.toString(),
                ends,
                constants,
                fills,
                state,
                link.tenant().isPresent());
    }

    private Set<String> statesAmong(List<RelationWords> relations) {
        return relations.stream()
                .filter(other -> other.entity.get().equals(words.entity.get()))
                .flatMap(other -> other.uses.stream())
                .filter(use -> use instanceof Use.State || use instanceof Use.DeletedAt)
                .map(Use::path)
                .collect(Collectors.toSet());
    }

    private void readClass() {
        EntityPersister persister = link.persister();
        if (persister.hasSubclasses()
                || link.attributes().stream()
                        .anyMatch(each -> !each.isFormula() && !each.table().equals(link.table()))) {
            throw new MappingException(
                    link + " has subclasses or several tables, so a pair is not one row of one kind",
                    "Name a link entity that has no subclass and one table: SINGLE_TABLE inheritance has that");
        }
        if (persister instanceof SingleTableEntityPersister && persister.isInherited()) {
            EntityDiscriminatorMapping discriminator = Conditions.discriminator(link, persister);
            String literal = persister.getDiscriminatorSQLValue();
            named.add(Names.plain(discriminator.getSelectionExpression()));
            constants.put(
                    discriminator.getSelectionExpression(),
                    new Value.Constant(
                            literal.endsWith("'")
                                    ? literal.substring(literal.indexOf('\'') + 1, literal.length() - 1)
                                            .replace("''", "'")
                                    : Long.valueOf(literal)));
        }
        SoftDeleteMapping softDelete = persister.getRootEntityDescriptor().getSoftDeleteMapping();
        if (softDelete != null) {
            state = SoftDeletes.state(softDelete, entities.factory());
            named.add(Names.plain(state.column()));
        }
        link.tenant().ifPresent(tenant -> constants.put(name(tenant).column(), Generated.tenant(tenant)));
    }

    private LinkTable.Reference reference(Role role) {
        RowWords end = words.end(role);
        Attribute attribute = name(link.attribute(end.key.required()));
        Optional<EntityModel> stated = end.entity.get().map(entities::of);
        if (attribute.association().isEmpty()) {
            Ids.requirePlain(attribute, words.relation.side(role));
            return new LinkTable.Reference(attribute.column(), stated.orElse(null), null);
        }
        var association = attribute.association().get();
        return LinkTable.Reference.of(
                association.getForeignKeyDescriptor(),
                stated.orElseGet(
                        () -> new EntityModel(association.getEntityMappingType().getEntityPersister())));
    }

    private void apply(Use use) {
        Attribute attribute = name(link.attribute(use.path()));
        String column = attribute.column();
        if (use instanceof Use.Fill fill) {
            fills.put(
                    column,
                    new Value.Supplied(
                            () -> attribute.values().toColumn(fill.supplier().get())));
        } else if (use instanceof Use.FillNow) {
            fills.put(column, Generated.now(attribute));
        } else if (use instanceof Use.Constant constant) {
            constants.put(column, constant(attribute, constant.value()));
        } else if (use instanceof Use.State switched) {
            switchBy(attribute, constant(attribute, switched.on()), constant(attribute, switched.off()));
        } else if (use instanceof Use.DeletedAt) {
            switchBy(attribute, new Value.Constant(null), new Value.Now());
        }
    }

    private void switchBy(Attribute attribute, Value.Constant on, Value off) {
        if (state != null) {
            throw new MappingException(
                    link + " is switched by both " + state.column() + " and " + attribute.column(),
                    "Keep one of @SoftDelete, .state(..) and .deletedAt(..)");
        }
        state = new RelationMapping.State(attribute.column(), on, off);
    }

    /** Hand-written soft deletion is honoured only where the mapping says the same. */
    private void checkSwitchedRows() {
        String fix = "Say how rows are switched off, with .state(\"attribute\", on, off) or .deletedAt(\"attribute\")";
        if (state == null && link.marks().hibernate("SQLDelete")) {
            problems.add(link + " has @SQLDelete, but the mapping would delete its rows", fix);
        }
        List<Attribute> tested = Conditions.restricted(link);
        boolean repeated = !tested.isEmpty()
                && tested.stream()
                        .map(Attribute::column)
                        .allMatch(column ->
                                constants.containsKey(column) || state != null && Names.same(state.column(), column));
        if (!repeated && Conditions.restriction(link).isPresent()) {
            problems.add(
                    link + " has an @SQLRestriction, which hides pairs that the mapping would count",
                    fix + ", or which kind they are with .constant(\"attribute\", value)");
        }
    }

    private void accountFor(Attribute attribute) {
        if (attribute.isFormula()
                || named.contains(Names.plain(attribute.column()))
                || Generated.byDatabase(link, attribute)) {
            return;
        }
        Optional<Value> generated = Generated.valueOf(link, attribute);
        if (generated.isEmpty()) {
            problems.add(
                    attribute + " is not in the mapping of '" + words.relation + "'. It may switch rows off, or be set"
                            + " by a constructor or a callback, and neither runs",
                    ("Add .fill(\"%1$s\", supplier), .fillNow(\"%1$s\"), .constant(\"%1$s\", value),"
                                    + " .state(\"%1$s\", on, off) or .deletedAt(\"%1$s\"); or if it does not matter,"
                                    + " .ignore(\"%1$s\")")
                            .formatted(attribute.path()));
        }
        // The schema check still runs after a problem, and must not report the same column as unfilled.
        fills.put(name(attribute).column(), generated.orElse(new Value.Supplied(() -> null)));
    }

    private Attribute name(Attribute attribute) {
        if (!named.add(Names.plain(attribute.column()))) {
            throw new MappingException(
                    "The mapping of '" + words.relation + "' gives the column of " + attribute + " two meanings",
                    "Name it once. A tenant, a discriminator and a @SoftDelete column need no naming");
        }
        return attribute;
    }

    private static Value.Constant constant(Attribute attribute, Object value) {
        try {
            return new Value.Constant(attribute.values().toColumn(value));
        } catch (IllegalArgumentException e) {
            throw new MappingException(
                    attribute + " cannot hold the " + value.getClass().getSimpleName() + " '" + value + "'",
                    "Give it a " + attribute.values().javaType().getSimpleName());
        }
    }
}
