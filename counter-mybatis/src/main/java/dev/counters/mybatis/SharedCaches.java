package dev.counters.mybatis;

import dev.counters.domain.MappingException;
import dev.counters.jdbc.spi.Written;
import java.lang.System.Logger.Level;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.apache.ibatis.cache.Cache;
import org.apache.ibatis.session.Configuration;
import org.jspecify.annotations.Nullable;

/** The second-level caches that a write can make stale. Mappers may be added at any time, so they are looked up anew. */
final class SharedCaches {
    private static final System.Logger LOG = System.getLogger(SharedCaches.class.getName());

    private final Configuration configuration;
    private final @Nullable Set<String> namespaces;

    /** With the namespaces of the caches that matter, or null for all. */
    SharedCaches(Configuration configuration, @Nullable Set<String> namespaces) {
        this.configuration = configuration;
        this.namespaces = namespaces;
        if (namespaces != null) {
            namespaces.forEach(this::requireCache);
        }
    }

    /** The caches that may hold what a transaction has changed. */
    List<Cache> staleAfter(Written written) {
        boolean nothing = written.counts().isEmpty()
                && written.added().isEmpty()
                && written.removed().isEmpty();
        return nothing ? List.of() : all();
    }

    List<Cache> all() {
        // Besides each cache, this holds it again under its short name, or a marker where short names collide.
        Collection<?> registered = configuration.getCaches();
        if (registered.isEmpty() || !configuration.isCacheEnabled()) {
            return List.of();
        }
        return registered.stream()
                .filter(Cache.class::isInstance)
                .map(Cache.class::cast)
                .filter(cache -> namespaces == null || namespaces.contains(cache.getId()))
                .distinct()
                .toList();
    }

    /** A cache that fails must not make a committed write look failed. */
    static void clear(List<Cache> caches) {
        for (Cache cache : caches) {
            try {
                cache.clear();
            } catch (RuntimeException e) {
                LOG.log(
                        Level.ERROR,
                        "The cache " + cache.getId() + " could not be cleared, and may show old counts",
                        e);
            }
        }
    }

    private void requireCache(String namespace) {
        if (!configuration.hasCache(namespace)
                || !configuration.getCache(namespace).getId().equals(namespace)) {
            throw new MappingException(
                    "cachedIn(..) names " + namespace + ", which has no second-level cache",
                    "Give the full namespace of a mapper that declares a cache, and register it before the port is built");
        }
    }
}
