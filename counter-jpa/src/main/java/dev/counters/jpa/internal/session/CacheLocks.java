package dev.counters.jpa.internal.session;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hibernate.cache.spi.TimestampsCache;
import org.hibernate.cache.spi.access.CachedDomainDataAccess;
import org.hibernate.cache.spi.access.CollectionDataAccess;
import org.hibernate.cache.spi.access.EntityDataAccess;
import org.hibernate.cache.spi.access.SoftLock;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.persister.collection.CollectionPersister;
import org.hibernate.persister.entity.EntityPersister;
import org.hibernate.resource.transaction.spi.TransactionObserver;

/**
 * Keeps what one transaction wrote out of the second-level cache. Entries are locked and not just evicted, so that a
 * reader who saw the old row cannot put it back, and the writer's own session cannot publish what it may roll back.
 */
final class CacheLocks implements TransactionObserver {
    private final SharedSessionContractImplementor session;
    private final Set<List<Object>> held = new HashSet<>();
    private final List<Runnable> releases = new ArrayList<>();

    CacheLocks(SharedSessionContractImplementor session) {
        this.session = session;
    }

    /** Locks that are released when the session's transaction ends, after Hibernate has written its own entries. */
    static CacheLocks untilCompletion(SharedSessionContractImplementor session) {
        CacheLocks locks = new CacheLocks(session);
        session.getTransactionCoordinator().addObserver(locks);
        return locks;
    }

    void entity(EntityPersister persister, Object id) {
        lock(persister.getCacheAccessStrategy(), keyOf(persister, id));
    }

    /**
     * For an entity that Hibernate is saving. Its lock names a version, and would admit any reader of a later one, though
     * counts change without a new version. So that lock is replaced with one that admits only later transactions.
     */
    void savedEntity(EntityPersister persister, Object id) {
        entity(persister, id);
        if (persister.isVersioned()) {
            EntityDataAccess cache = persister.getCacheAccessStrategy();
            Object key = keyOf(persister, id);
            releases.add(() -> {
                cache.evict(key);
                cache.unlockItem(session, key, cache.lockItem(session, key, null));
            });
        }
    }

    void collection(CollectionPersister persister, Object ownerId) {
        CollectionDataAccess cache = persister.getCacheAccessStrategy();
        lock(cache, cache.generateCacheKey(ownerId, persister, session.getFactory(), session.getTenantIdentifier()));
    }

    /** For entries whose keys are not known. */
    void everything(CachedDomainDataAccess cache) {
        if (held.add(List.of(cache))) {
            cache.evictAll();
            releases.add(cache::evictAll);
        }
    }

    void queriesOn(String[] tables) {
        TimestampsCache timestamps = session.getFactory().getCache().getTimestampsCache();
        if (held.add(List.of(tables, timestamps))) {
            timestamps.preInvalidate(tables, session);
            releases.add(() -> timestamps.invalidate(tables, session));
        }
    }

    /** Call it after the commit or the rollback. */
    void release() {
        releases.forEach(Runnable::run);
    }

    @Override
    public void afterBegin() {}

    @Override
    public void beforeCompletion() {}

    @Override
    public void afterCompletion(boolean successful, boolean delayed) {
        session.getTransactionCoordinator().removeObserver(this);
        release();
    }

    private Object keyOf(EntityPersister persister, Object id) {
        return persister
                .getCacheAccessStrategy()
                .generateCacheKey(id, persister, session.getFactory(), session.getTenantIdentifier());
    }

    private void lock(CachedDomainDataAccess cache, Object key) {
        if (held.add(List.of(cache, key))) {
            // Removed first, because a lock would take over the entry's version. A removal leaves other locks in place.
            cache.remove(session, key);
            SoftLock lock = cache.lockItem(session, key, null);
            releases.add(() -> {
                cache.unlockItem(session, key, lock);
                cache.remove(session, key);
            });
        }
    }
}
