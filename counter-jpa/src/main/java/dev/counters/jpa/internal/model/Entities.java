package dev.counters.jpa.internal.model;

import dev.counters.domain.MappingException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.persister.entity.EntityPersister;

/**
 * The entities of one persistence unit.
 *
 * @param factory the unit's factory
 */
public record Entities(SessionFactoryImplementor factory) {

    /**
     * The entity of a class.
     *
     * @throws MappingException if the class is not one
     */
    public EntityModel of(Class<?> type) {
        EntityPersister persister = factory.getMappingMetamodel().findEntityDescriptor(type);
        if (persister == null) {
            throw new MappingException(
                    type.getName() + " is not an entity of this EntityManagerFactory",
                    "Name an @Entity class that the persistence unit lists or scans");
        }
        return new EntityModel(persister);
    }

    /** Every entity that has rows in a table. Applications often map one table more than once. */
    public List<EntityModel> on(String table) {
        List<EntityModel> found = new ArrayList<>();
        factory.getMappingMetamodel().forEachEntityDescriptor(persister -> {
            if (Stream.of(persister.getPropertySpaces()).anyMatch(space -> Names.same(space, table))) {
                found.add(new EntityModel(persister));
            }
        });
        return found;
    }

    /** Every attribute, of any entity, that is stored in a column. */
    public List<Holder> holding(String table, String column) {
        return on(table).stream()
                .flatMap(entity -> entity.attributes().stream()
                        .filter(attribute -> attribute.isIn(table, column))
                        .map(attribute -> new Holder(entity, attribute)))
                .toList();
    }

    /**
     * An attribute with its entity.
     *
     * @param entity the entity
     * @param attribute the attribute
     */
    public record Holder(EntityModel entity, Attribute attribute) {}
}
