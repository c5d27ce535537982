package dev.counters.jpa.internal.session;

import dev.counters.jdbc.mapping.Rows;
import dev.counters.jdbc.spi.Written;
import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.Entities;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.Names;
import java.util.List;
import org.hibernate.LockMode;
import org.hibernate.engine.spi.EntityEntry;
import org.hibernate.engine.spi.PersistenceContext;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.metamodel.mapping.AttributeMapping;
import org.hibernate.persister.entity.EntityPersister;
import org.hibernate.type.CompositeType;
import org.hibernate.type.Type;
import org.jspecify.annotations.Nullable;

/** One class of entity that shows a count or an amount, and how a loaded instance is given the new one. */
final class CountedEntity {
    private final EntityPersister persister;
    private final RowIds ids;
    private final boolean foundById;
    private final Attribute value;
    private final @Nullable Attribute version;
    private final boolean versionIsHibernates;

    CountedEntity(Entities.Holder holder, RowIds ids, Rows rows) {
        EntityModel entity = holder.entity();
        String key = rows.key();
        String versionColumn = rows.version();
        this.persister = entity.persister();
        this.ids = ids;
        this.foundById = key == null || Names.same(key, ids.id().column());
        this.value = holder.attribute();
        this.version = entity.attributes().stream()
                .filter(attribute -> versionColumn != null && attribute.isIn(rows.table(), versionColumn))
                .findFirst()
                .orElse(null);
        this.versionIsHibernates = version != null && entity.isVersion(version);
    }

    EntityPersister persister() {
        return persister;
    }

    /** The id of the entity that was written, or null for a row that was just created with an id of its own. */
    @Nullable
    Object idOf(Written.Count count) {
        Object key = count.primaryKey() == null && foundById ? count.id() : count.primaryKey();
        return key == null ? null : ids.idOf(key);
    }

    /** Gives the session's instance, if it has one, the new value as though it had been loaded with it. */
    void show(Written.Count count, SessionImplementor session) {
        PersistenceContext context = session.getPersistenceContextInternal();
        Object id = idOf(count);
        Object entity = id == null ? null : context.getEntity(session.generateEntityKey(id, persister));
        EntityEntry entry = entity == null ? null : context.getEntry(entity);
        if (entity == null || entry == null || entry.getPersister() != persister) {
            return;
        }
        set(value, count.value(), entity, entry, session);
        Long next = count.version();
        if (version == null || next == null) {
            return;
        }
        if (!versionIsHibernates) {
            set(version, next, entity, entry, session);
        } else if (entry.getVersion() instanceof Number loaded && loaded.longValue() == next - 1) {
            // An instance that had already missed somebody's write keeps its old version, and its save is refused.
            advance(version, next, entity, entry, session);
        }
    }

    private void advance(Attribute attribute, long next, Object entity, EntityEntry entry, SessionImplementor session) {
        set(attribute, next, entity, entry, session);
        if (entry.getLoadedState() != null) {
            LockMode mode = entry.getLockMode();
            entry.forceLocked(entity, attribute.values().fromColumn(next));
            entry.setLockMode(mode);
        }
    }

    private void set(Attribute attribute, long number, Object entity, EntityEntry entry, SessionImplementor session) {
        List<AttributeMapping> steps = attribute.steps();
        int position = steps.get(0).getStateArrayPosition();
        Type type = persister.getPropertyTypes()[position];
        List<AttributeMapping> inner = steps.subList(1, steps.size());
        Object leaf = attribute.values().fromColumn(number);
        persister.setValue(entity, position, with(type, persister.getValue(entity, position), inner, leaf, session));
        Object[] snapshot = entry.getLoadedState();
        if (snapshot != null) {
            snapshot[position] = with(type, snapshot[position], inner, leaf, session);
        }
    }

    /** The value with one leaf replaced. An embeddable is changed in place unless it is a record, or null. */
    private static Object with(
            Type type,
            @Nullable Object current,
            List<AttributeMapping> steps,
            Object leaf,
            SessionImplementor session) {
        if (steps.isEmpty()) {
            return leaf;
        }
        CompositeType composite = (CompositeType) type;
        Object[] values = composite.getPropertyValues(current);
        int position = steps.get(0).getStateArrayPosition();
        values[position] = with(
                composite.getSubtypes()[position], values[position], steps.subList(1, steps.size()), leaf, session);
        return current == null
                ? composite.deepCopy(values, session.getFactory())
                : composite.replacePropertyValues(current, values, session);
    }
}
