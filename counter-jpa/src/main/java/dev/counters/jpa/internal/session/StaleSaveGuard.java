package dev.counters.jpa.internal.session;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.hibernate.LockMode;
import org.hibernate.engine.spi.EntityEntry;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.event.service.spi.EventListenerGroup;
import org.hibernate.event.service.spi.EventListenerRegistry;
import org.hibernate.event.spi.EventType;
import org.hibernate.event.spi.FlushEntityEvent;
import org.hibernate.event.spi.FlushEntityEventListener;
import org.hibernate.event.spi.PostUpdateEvent;
import org.hibernate.event.spi.PostUpdateEventListener;
import org.hibernate.persister.entity.EntityPersister;
import org.jspecify.annotations.Nullable;

/**
 * Stops the save of a cached entity from caching the count that it was loaded with. Hibernate leaves such a count out of
 * its update, but puts the whole instance into the cache.
 *
 * <p>Hibernate cannot remove a listener, so a factory has one guard for its life, which all of its ports share.
 */
final class StaleSaveGuard implements PostUpdateEventListener, FlushEntityEventListener {
    private final Set<EntityPersister> guarded = ConcurrentHashMap.newKeySet();

    private StaleSaveGuard() {}

    static void guard(SessionFactoryImplementor factory, Collection<EntityPersister> persisters) {
        EventListenerRegistry registry = factory.getServiceRegistry().requireService(EventListenerRegistry.class);
        EventListenerGroup<PostUpdateEventListener> listeners = registry.getEventListenerGroup(EventType.POST_UPDATE);
        synchronized (listeners) {
            List<PostUpdateEventListener> present = new ArrayList<>();
            listeners.fireEventOnEachListener(present, (listener, list) -> list.add(listener));
            StaleSaveGuard guard = present.stream()
                    .filter(StaleSaveGuard.class::isInstance)
                    .map(StaleSaveGuard.class::cast)
                    .findFirst()
                    .orElseGet(StaleSaveGuard::new);
            guard.guarded.addAll(persisters);
            if (!present.contains(guard)) {
                listeners.appendListener(guard);
                registry.getEventListenerGroup(EventType.FLUSH_ENTITY).appendListener(guard);
            }
        }
    }

    @Override
    public void onPostUpdate(PostUpdateEvent event) {
        if (guarded.contains(event.getPersister())
                && sessionOf(event) instanceof SharedSessionContractImplementor session) {
            // An entry that was locked twice is not written when Hibernate's own lock is released.
            CacheLocks.untilCompletion(session).savedEntity(event.getPersister(), event.getId());
        }
    }

    /** A forced version increment caches the instance too, and fires no event of its own. */
    @Override
    public void onFlushEntity(FlushEntityEvent event) {
        EntityEntry entry = event.getEntityEntry();
        LockMode mode = entry.getLockMode();
        if ((mode == LockMode.OPTIMISTIC_FORCE_INCREMENT || mode == LockMode.PESSIMISTIC_FORCE_INCREMENT)
                && guarded.contains(entry.getPersister())) {
            CacheLocks.untilCompletion(event.getSession()).savedEntity(entry.getPersister(), entry.getId());
        }
    }

    @Override
    public boolean requiresPostCommitHandling(EntityPersister persister) {
        return false;
    }

    /** The getter's return type differs between Hibernate 6 and 7, so a plain call would link against only one. */
    private static @Nullable Object sessionOf(PostUpdateEvent event) {
        try {
            Method getter = PostUpdateEvent.class.getMethod("getSession");
            return getter.invoke(event);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This version of Hibernate is not supported: use 6.6 or 7", e);
        }
    }
}
