package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.domain.StoreException;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.mapping.Value;
import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.JdbcValues;
import dev.counters.jpa.internal.model.Marks;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hibernate.JDBCException;
import org.hibernate.annotations.CreationTimestamp;
import org.hibernate.annotations.CurrentTimestamp;
import org.hibernate.annotations.SourceType;
import org.hibernate.annotations.UpdateTimestamp;
import org.hibernate.context.spi.CurrentTenantIdentifierResolver;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.exception.JDBCConnectionException;
import org.hibernate.generator.BeforeExecutionGenerator;
import org.hibernate.generator.EventType;
import org.hibernate.generator.Generator;
import org.hibernate.id.enhanced.SequenceStyleGenerator;
import org.hibernate.metamodel.mapping.BasicEntityIdentifierMapping;

/** The values that Hibernate or Spring Data would give a new row, had it been persisted as an entity. */
final class Generated {
    private static final List<String> NOT_GENERATORS = List.of("Assigned", "ForeignGenerator");

    private Generated() {}

    /** Whether the database gives the attribute its value, so that an insert leaves it out. */
    static boolean byDatabase(EntityModel entity, Attribute attribute) {
        if (attribute.part() instanceof BasicEntityIdentifierMapping) {
            return entity.persister().getGenerator().generatedOnExecution();
        }
        return attribute.marks().hibernate("GeneratedColumn")
                || attribute
                        .marks()
                        .find(org.hibernate.annotations.Generated.class)
                        .filter(generated -> generated.sql().isEmpty() && !generated.writable())
                        .isPresent()
                || !attribute.isInsertable() && isTime(attribute);
    }

    /** The value of a generated id, a creation or update time, or a first version. */
    static Optional<Value> valueOf(EntityModel entity, Attribute attribute) {
        if (attribute.part() instanceof BasicEntityIdentifierMapping) {
            return id(entity, attribute);
        }
        if (entity.isVersion(attribute)) {
            return Optional.of(
                    isTime(attribute)
                            ? now(attribute)
                            : new Value.Constant(attribute.values().toColumn(0)));
        }
        Marks marks = attribute.marks();
        if (marks.any(
                "org.springframework.data.annotation.CreatedDate",
                "org.springframework.data.annotation.LastModifiedDate")) {
            return Optional.of(now(attribute));
        }
        return marks.find(CreationTimestamp.class)
                .map(CreationTimestamp::source)
                .or(() -> marks.find(UpdateTimestamp.class).map(UpdateTimestamp::source))
                .or(() -> marks.find(CurrentTimestamp.class).map(CurrentTimestamp::source))
                .map(source -> source == SourceType.DB ? new Value.Now() : now(attribute));
    }

    /** The JVM's time, in the zone and form that Hibernate stores for this attribute. */
    static Value now(Attribute attribute) {
        JdbcValues values = attribute.values();
        if (values.javaType() == Long.class) {
            return new Value.Supplied(() -> values.toColumn(System.currentTimeMillis()));
        }
        if (!isTime(attribute)) {
            throw new MappingException(
                    attribute + " is a " + values.javaType().getSimpleName() + ", which cannot hold the time",
                    "Name an attribute of a date and time type, or use .fill(..) or .state(..)");
        }
        return new Value.Supplied(
                () -> values.toColumn(Timestamp.from(Instant.now().truncatedTo(ChronoUnit.MICROS))));
    }

    /** The tenant of the session that runs the statement. */
    static Value tenant(Attribute attribute) {
        return new Value.OfSession(given -> {
            SharedSessionContractImplementor session = (SharedSessionContractImplementor) given;
            Object tenant = session.getTenantIdentifierValue();
            CurrentTenantIdentifierResolver<Object> resolver =
                    session.getFactory().getCurrentTenantIdentifierResolver();
            if (resolver != null && resolver.isRoot(tenant)) {
                throw new IllegalStateException("The root tenant '" + tenant + "' has no rows of its own in "
                        + attribute.entity() + ": make the call as the tenant that owns them");
            }
            return attribute.values().toColumn(tenant);
        });
    }

    private static Optional<Value> id(EntityModel entity, Attribute attribute) {
        Generator generator = entity.persister().getGenerator();
        if (generator instanceof SequenceStyleGenerator sequence
                && sequence.getClass() == SequenceStyleGenerator.class
                && sequence.getDatabaseStructure().isPhysicalSequence()
                && sequence.getOptimizer().getIncrementSize() == 1) {
            // With no pool of ids in memory, asking the generator would cost a round trip for each row.
            return Optional.of(new Value.Expression(sequence.determineBulkInsertionIdentifierGenerationSelectFragment(
                    entity.persister().getFactory().getSqlStringGenerationContext())));
        }
        if (generator instanceof BeforeExecutionGenerator before
                && !NOT_GENERATORS.contains(generator.getClass().getSimpleName())) {
            Object owner = entity.blank();
            return Optional.of(new Value.OfSession(session -> {
                try {
                    Object id =
                            before.generate((SharedSessionContractImplementor) session, owner, null, EventType.INSERT);
                    return attribute.values().toColumn(id);
                } catch (JDBCConnectionException e) {
                    throw new UnavailableException(
                            "The generator of " + attribute + " could not reach the database", e);
                } catch (JDBCException e) {
                    throw new StoreException("The generator of " + attribute + " failed: " + e.getMessage(), e);
                }
            }));
        }
        return Optional.empty();
    }

    private static boolean isTime(Attribute attribute) {
        return Stream.of(Temporal.class, Date.class, Calendar.class)
                .anyMatch(type -> type.isAssignableFrom(attribute.values().javaType()));
    }
}
