package dev.counters.jpa.internal.session;

import dev.counters.domain.Role;
import dev.counters.jdbc.mapping.RelationMapping;
import dev.counters.jpa.internal.model.Entities;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.Names;
import dev.counters.port.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hibernate.cache.spi.access.CachedDomainDataAccess;
import org.hibernate.persister.collection.CollectionPersister;
import org.hibernate.persister.entity.EntityPersister;

/** The second-level caches that hold rows of one relation's link table: link entities, and collections of either end. */
final class LinkCaches {
    private final List<CachedDomainDataAccess> unkeyed = new ArrayList<>();
    private final List<OwnedCollection> collections = new ArrayList<>();

    LinkCaches(Entities entities, RelationMapping relation) {
        for (EntityModel link : entities.on(relation.table())) {
            EntityPersister persister = link.persister();
            if (persister.canWriteToCache()) {
                unkeyed.add(persister.getCacheAccessStrategy());
            }
            if (persister.hasNaturalIdCache()) {
                unkeyed.add(persister.getNaturalIdCacheAccessStrategy());
            }
        }
        entities.factory().getMappingMetamodel().forEachCollectionDescriptor(persister -> {
            if (persister.hasCache()
                    && Names.same(
                            persister.getAttributeMapping().getKeyDescriptor().getKeyTable(), relation.table())) {
                ownedByAnEnd(persister, relation)
                        .ifPresentOrElse(collections::add, () -> unkeyed.add(persister.getCacheAccessStrategy()));
            }
        });
    }

    boolean isEmpty() {
        return unkeyed.isEmpty() && collections.isEmpty();
    }

    void lock(Pair pair, CacheLocks locks) {
        unkeyed.forEach(locks::everything);
        for (OwnedCollection each : collections) {
            locks.collection(each.persister(), each.owners().idOf(pair.id(each.role())));
        }
    }

    private static Optional<OwnedCollection> ownedByAnEnd(CollectionPersister persister, RelationMapping relation) {
        var foreignKey = persister.getAttributeMapping().getKeyDescriptor();
        String column = foreignKey.getKeyPart().getSelectable(0).getSelectionExpression();
        String referred = foreignKey.getTargetPart().getSelectable(0).getSelectionExpression();
        return RowIds.of(new EntityModel(persister.getOwnerEntityPersister()))
                .filter(owners -> Names.same(owners.id().column(), referred))
                .flatMap(owners -> Stream.of(Role.values())
                        .filter(role -> Names.same(relation.end(role).column(), column))
                        .findFirst()
                        .map(role -> new OwnedCollection(persister, role, owners)));
    }

    private record OwnedCollection(CollectionPersister persister, Role role, RowIds owners) {}
}
