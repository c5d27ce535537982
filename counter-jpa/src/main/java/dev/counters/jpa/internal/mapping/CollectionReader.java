package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.jpa.internal.model.Entities;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.Marks;
import java.util.Map;
import org.hibernate.metamodel.mapping.PluralAttributeMapping;
import org.hibernate.metamodel.mapping.SoftDeleteMapping;
import org.hibernate.metamodel.mapping.internal.ManyToManyCollectionPart;

/** Reads the join table of a {@code @ManyToMany}, from either of its sides. */
final class CollectionReader {

    private CollectionReader() {}

    static LinkTable read(Entities entities, Obstacles obstacles, Problems problems, RelationWords words) {
        RelationWords.ManyToMany said = words.collection.required();
        EntityModel owner = entities.of(words.entity.required());
        PluralAttributeMapping collection = owner.collection(said.path());
        String name = owner + "." + said.path();
        if (!(collection.getElementDescriptor() instanceof ManyToManyCollectionPart elements)) {
            throw new MappingException(
                    name + " is not a @ManyToMany", "Name a @ManyToMany, or the link entity itself with .entity(..)");
        }
        if (!words.uses.isEmpty()
                || words.actor.key.get().isPresent()
                || words.target.key.get().isPresent()) {
            problems.add(
                    "The mapping of '" + words.relation + "' names attributes of a link entity, but " + name
                            + " has none",
                    "Drop actor, target, fill, ignore, constant and state: the collection gives both ends");
        }
        EntityModel element = new EntityModel(elements.getEntityMappingType().getEntityPersister());
        boolean inverse = collection.getCollectionDescriptor().isInverse();
        PluralAttributeMapping owning = inverse
                ? element.collection(collection.getCollectionDescriptor().getMappedByProperty())
                : collection;
        check(name, owning, inverse ? element : owner, obstacles, problems);
        SoftDeleteMapping softDelete = owning.getSoftDeleteMapping();
        return new LinkTable(
                collection.getKeyDescriptor().getKeyTable(),
                name,
                Map.of(
                        said.owner(), LinkTable.Reference.of(collection.getKeyDescriptor(), owner),
                        said.owner().other(), LinkTable.Reference.of(elements.getForeignKeyDescriptor(), element)),
                Map.of(),
                Map.of(),
                softDelete == null ? null : SoftDeletes.state(softDelete, entities.factory()),
                false);
    }

    private static void check(
            String name, PluralAttributeMapping owning, EntityModel owner, Obstacles obstacles, Problems problems) {
        Marks marks = EntityModel.marksOf(owning);
        obstacles.inLink(name, Obstacles.withAuditOf(owner, marks));
        obstacles.customSql(
                name,
                marks,
                "SQLDelete",
                "SQLSelect",
                "SQLRestriction",
                "SQLJoinTableRestriction",
                "Where",
                "WhereJoinTable");
        if (owning.getIndexDescriptor() != null || owning.getIdentifierDescriptor() != null) {
            problems.add(name + " keeps an order, a key or an id in each row of its join table", "Make it a Set");
        }
    }
}
