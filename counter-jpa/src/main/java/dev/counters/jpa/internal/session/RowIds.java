package dev.counters.jpa.internal.session;

import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.EntityModel;
import java.util.Optional;
import org.hibernate.persister.entity.EntityPersister;

/**
 * Turns the value of a primary key into the id that Hibernate knows the entity by.
 *
 * @param persister the entity
 * @param id its {@linkplain EntityModel#simpleId() simple id}
 */
record RowIds(EntityPersister persister, Attribute id) {

    static Optional<RowIds> of(EntityModel entity) {
        return entity.simpleId().map(id -> new RowIds(entity.persister(), id));
    }

    Object idOf(Object key) {
        Object value = id.values().fromColumn(key);
        // Copying an array of its values is the one way to build an embeddable that Hibernate 6 and 7 share.
        return persister.getIdentifierType().isComponentType()
                ? persister.getIdentifierType().deepCopy(new Object[] {value}, persister.getFactory())
                : value;
    }
}
