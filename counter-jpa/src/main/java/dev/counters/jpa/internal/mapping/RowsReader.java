package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.jdbc.mapping.Rows;
import dev.counters.jdbc.mapping.Value;
import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.metamodel.mapping.AttributeMapping;
import org.hibernate.metamodel.mapping.EntityMappingType;
import org.hibernate.persister.entity.JoinedSubclassEntityPersister;
import org.jspecify.annotations.Nullable;

/** Reads the entities whose rows are locked: actors, targets, amounts, and counts that have an entity of their own. */
final class RowsReader {
    private final Obstacles obstacles;
    private final Problems problems;

    RowsReader(Obstacles obstacles, Problems problems) {
        this.obstacles = obstacles;
        this.problems = problems;
    }

    /**
     * The rows of an entity.
     *
     * @param key the column that holds the ids, or null for the primary key
     * @param whereWord the word that gives {@code where}
     */
    Rows read(EntityModel entity, @Nullable String key, Numbers numbers, @Nullable String where, String whereWord) {
        obstacles.inEntity(entity);
        if (where == null) {
            obstacles.inUnconditionalRows(entity, whereWord);
        }
        return rows(entity, key, numbers, where);
    }

    /** The rows of an entity of counts, which are created when they are missing. */
    Rows readCreated(EntityModel entity, Attribute key, Numbers numbers) {
        obstacles.inEntity(entity);
        Rows rows = rows(entity, key.column(), numbers, null);
        obstacles.inLink(entity.toString(), entity.marks());
        if (entity.persister().isInherited()
                || entity.persister().hasSubclasses()
                || entity.persister().getSoftDeleteMapping() != null
                || Conditions.restriction(entity).isPresent()) {
            problems.add(
                    entity + " holds counts whose rows are created and never hidden, but it is restricted or inherited",
                    "Make it a plain entity, with no @SQLRestriction, @SoftDelete or entity inheritance");
        }
        Object blank = entity.blank();
        Map<String, Value> fills = new LinkedHashMap<>();
        for (Attribute attribute : entity.attributes()) {
            boolean named = Stream.of(rows.key(), rows.value(), rows.version()).anyMatch(attribute.column()::equals);
            if (!named && !attribute.isTenant() && !attribute.isFormula() && !Generated.byDatabase(entity, attribute)) {
                Generated.valueOf(entity, attribute)
                        .or(() -> initialValue(blank, attribute))
                        .ifPresent(value -> fills.put(attribute.column(), value));
            }
        }
        return new Rows(rows.table(), rows.key(), null, rows.value(), rows.version(), rows.scope(), fills);
    }

    private Rows rows(EntityModel entity, @Nullable String key, Numbers numbers, @Nullable String where) {
        Optional<Attribute> value = numbers.value().flatMap(path -> written(entity, path));
        Optional<Attribute> version = numbers.version().flatMap(path -> written(entity, path));
        if (numbers.value().isPresent() && entity.simpleId().isEmpty()) {
            throw new MappingException(
                    entity + " holds a count or an amount, but its id is not one plain value",
                    "Give it one @Id attribute; where that is also an association, use @MapsId");
        }
        EntityMappingType home = home(entity, value.or(entity::tenant));
        String table = home.getMappedTableDetails().getTableName();
        Stream.of(value, version, entity.tenant())
                .flatMap(Optional::stream)
                .filter(attribute -> !Names.same(attribute.table(), table))
                .forEach(
                        attribute -> problems.add(
                                attribute + " is in the table " + attribute.table() + ", but the rows to lock are in "
                                        + table,
                                "Keep the count, its version and any @TenantId in one class of the hierarchy, and out of a"
                                        + " @SecondaryTable; or give the count an entity of its own and use targetCountIn(..)"));
        List<String> conditions = new ArrayList<>(Conditions.of(entity, home));
        if (where != null) {
            conditions.add(where);
        }
        return new Rows(
                table,
                key,
                conditions.isEmpty() ? null : conditions.stream().collect(Collectors.joining(") and (", "(", ")")),
                value.map(Attribute::column).orElse(null),
                version.map(Attribute::column).orElse(null),
                entity.tenant()
                        .map(tenant -> Map.of(tenant.column(), Generated.tenant(tenant)))
                        .orElse(Map.of()),
                Map.of());
    }

    private Optional<Attribute> written(EntityModel entity, String path) {
        Optional<Attribute> attribute = problems.attempt(() -> entity.attribute(path));
        if (attribute
                .filter(found -> found.isId() || found.association().isPresent())
                .isPresent()) {
            problems.add(
                    entity + "." + path + " is an id or an association, which the library must not change",
                    "Name a whole-number attribute of its own");
            return Optional.empty();
        }
        attribute.ifPresent(obstacles::inWrittenColumn);
        return attribute;
    }

    /** The class whose table is locked. Under joined inheritance it is the one that declares the given attribute. */
    private static EntityMappingType home(EntityModel entity, Optional<Attribute> anchor) {
        if (anchor.isPresent() && entity.persister() instanceof JoinedSubclassEntityPersister) {
            for (EntityMappingType type = entity.persister(); type != null; type = type.getSuperMappingType()) {
                if (Names.same(
                        type.getMappedTableDetails().getTableName(),
                        anchor.get().table())) {
                    return type;
                }
            }
        }
        return entity.persister();
    }

    /** What the constructor gives an attribute, where that is the same in every instance: other counts start at zero. */
    private static Optional<Value> initialValue(Object blank, Attribute attribute) {
        Object value = attribute.isId() || !attribute.isInsertable() ? null : blank;
        for (AttributeMapping step : attribute.steps()) {
            value = value == null ? null : step.getValue(value);
        }
        return value instanceof Number || value instanceof Boolean || value instanceof Enum
                ? Optional.of(new Value.Constant(attribute.values().toColumn(value)))
                : Optional.empty();
    }

    /**
     * The attributes that the library writes.
     *
     * @param value that of the count or amount
     * @param version that of its version
     */
    record Numbers(Optional<String> value, Optional<String> version) {
        static final Numbers NONE = new Numbers(Optional.empty(), Optional.empty());
    }
}
