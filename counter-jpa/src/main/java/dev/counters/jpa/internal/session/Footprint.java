package dev.counters.jpa.internal.session;

import dev.counters.domain.Relation;
import dev.counters.domain.Role;
import dev.counters.domain.Tally;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.RelationMapping;
import dev.counters.jdbc.mapping.Rows;
import dev.counters.jdbc.spi.Written;
import dev.counters.jpa.internal.model.Entities;
import dev.counters.jpa.internal.model.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.persister.entity.EntityPersister;
import org.jspecify.annotations.Nullable;

/** Everything of Hibernate's that a mapping's writes can make stale, worked out once at start-up. */
final class Footprint {
    private final Entities entities;
    private final boolean cachesQueries;
    private final Set<String> spaces = new HashSet<>();
    private final Map<Tally<?>, Counted> counted = new HashMap<>();
    private final Map<Relation<?, ?>, Linked> linked = new HashMap<>();
    private final boolean cached;

    Footprint(Entities entities, Mapping mapping) {
        SessionFactoryImplementor factory = entities.factory();
        this.entities = entities;
        this.cachesQueries = factory.getSessionFactoryOptions().isQueryCacheEnabled();
        for (RelationMapping relation : mapping.relations()) {
            linked.put(relation.relation(), new Linked(spacesOf(relation.table()), new LinkCaches(entities, relation)));
            for (Role role : Role.values()) {
                add(relation.relation().side(role), relation.end(role).parent());
                add(relation.relation().side(role), relation.end(role).counts());
            }
        }
        mapping.amounts().forEach(amount -> add(amount.amount(), amount.rows()));
        this.cached = cachesQueries
                || !cachedEntities().isEmpty()
                || linked.values().stream().anyMatch(link -> !link.caches().isEmpty());
    }

    /** The tables that statements read or write, as Hibernate's query spaces. */
    Set<String> spaces() {
        return spaces;
    }

    /** Whether a write has any second-level cache to look after. */
    boolean isCached() {
        return cached;
    }

    /** The entities that are cached with a count or an amount in them. */
    List<EntityPersister> cachedEntities() {
        return counted.values().stream()
                .flatMap(each -> each.entities().stream())
                .map(CountedEntity::persister)
                .filter(EntityPersister::canWriteToCache)
                .toList();
    }

    /** Gives the session's loaded entities their new values. */
    void show(Written written, SessionImplementor session) {
        if (session.getPersistenceContextInternal().getNumberOfManagedEntities() > 0) {
            for (Written.Count count : written.counts()) {
                countedBy(count).entities().forEach(entity -> entity.show(count, session));
            }
        }
    }

    /** Locks every cache entry that was made stale. */
    void lock(Written written, CacheLocks locks) {
        for (Written.Count count : written.counts()) {
            Counted column = countedBy(count);
            lockQueries(column.spaces(), locks);
            for (CountedEntity entity : column.entities()) {
                if (entity.persister().canWriteToCache()) {
                    Optional.ofNullable(entity.idOf(count))
                            .ifPresentOrElse(
                                    id -> locks.entity(entity.persister(), id),
                                    () -> locks.everything(entity.persister().getCacheAccessStrategy()));
                }
            }
        }
        Stream.concat(written.added().stream(), written.removed().stream()).forEach(pair -> {
            Linked link = Objects.requireNonNull(linked.get(pair.relation()));
            lockQueries(link.spaces(), locks);
            link.caches().lock(pair, locks);
        });
    }

    private void lockQueries(String[] tables, CacheLocks locks) {
        if (cachesQueries) {
            locks.queriesOn(tables);
        }
    }

    private Counted countedBy(Written.Count count) {
        return Objects.requireNonNull(counted.get(count.tally()));
    }

    private void add(Tally<?> tally, @Nullable Rows rows) {
        if (rows == null) {
            return;
        }
        String[] tables = spacesOf(rows.table());
        String column = rows.value();
        if (column != null) {
            List<CountedEntity> holders = entities.holding(rows.table(), column).stream()
                    .flatMap(holder ->
                            RowIds.of(holder.entity()).map(ids -> new CountedEntity(holder, ids, rows)).stream())
                    .toList();
            counted.put(tally, new Counted(tables, holders));
        }
    }

    /** A table under each spelling that an entity gives it, which are also noted among {@link #spaces}. */
    private String[] spacesOf(String table) {
        Set<String> spellings = new HashSet<>(Set.of(table));
        entities.on(table).stream()
                .flatMap(entity -> Stream.of(entity.persister().getPropertySpaces()))
                .filter(space -> Names.same(space, table))
                .forEach(spellings::add);
        spaces.addAll(spellings);
        return spellings.toArray(String[]::new);
    }

    private record Counted(String[] spaces, List<CountedEntity> entities) {}

    private record Linked(String[] spaces, LinkCaches caches) {}
}
