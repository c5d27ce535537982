package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.Entities;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.Marks;
import java.util.List;
import java.util.stream.Stream;
import org.hibernate.binder.internal.TenantIdBinder;
import org.hibernate.cache.spi.access.AccessType;
import org.hibernate.context.spi.CurrentTenantIdentifierResolver;
import org.hibernate.engine.OptimisticLockStyle;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.persister.entity.EntityPersister;
import org.hibernate.persister.entity.UnionSubclassEntityPersister;
import org.hibernate.resource.transaction.spi.TransactionCoordinatorBuilder;

/** Finds what in a persistence unit would change a result, and cannot be honoured. */
final class Obstacles {
    private static final String[] AUDITED = {
        "org.hibernate.envers.Audited", "org.hibernate.annotations.Audited", "org.hibernate.annotations.Temporal"
    };
    private static final String[] NOT_AUDITED = {
        "org.hibernate.envers.NotAudited",
        "org.hibernate.annotations.Audited$Excluded",
        "org.hibernate.annotations.Temporal$Excluded"
    };

    private final Entities entities;
    private final Problems problems;

    Obstacles(Entities entities, Problems problems) {
        this.entities = entities;
        this.problems = problems;
    }

    /** Returns whether the library can open sessions of its own, as it must to check the schema. */
    boolean inUnit(boolean hasCallContext) {
        SessionFactoryImplementor factory = entities.factory();
        CurrentTenantIdentifierResolver<Object> resolver = factory.getCurrentTenantIdentifierResolver();
        boolean needsTenant = factory.getSessionFactoryOptions().isMultiTenancyEnabled()
                || factory.getDefinedFilterNames().contains(TenantIdBinder.FILTER_NAME);
        if (factory.getServiceRegistry()
                .requireService(TransactionCoordinatorBuilder.class)
                .isJta()) {
            problems.add(
                    "The persistence unit uses JTA, whose transactions the library cannot begin or commit",
                    "Use a persistence unit with transaction-type=\"RESOURCE_LOCAL\"");
        } else if (needsTenant && resolver == null) {
            problems.add(
                    "The persistence unit has tenants, but nothing tells the library's own sessions which one they are for",
                    "Set hibernate.tenant_identifier_resolver to a CurrentTenantIdentifierResolver");
        } else if (needsTenant
                && resolver != null
                && !hasCallContext
                && resolver.resolveCurrentTenantIdentifier() == null) {
            problems.add(
                    "The tenant resolver names no tenant at start-up, so no session can be opened to check the schema",
                    "Add .callContext(..), which lists the tenants, or have the resolver return a default");
        } else {
            return true;
        }
        return false;
    }

    /** For any entity that a mapping names. Throws if it has no table to go on with. */
    void inEntity(EntityModel entity) {
        EntityPersister persister = entity.persister();
        if (entity.marks().hibernate("Subselect") || entity.marks().hibernate("View")) {
            throw new MappingException(
                    entity + " is mapped to a query, not a table", "Name the entity of the table itself");
        }
        if (persister instanceof UnionSubclassEntityPersister && persister.hasSubclasses()) {
            throw new MappingException(
                    entity + " has subclasses with a table each, so its rows are in no one table",
                    "Map one counter for each class that has no subclass");
        }
        customSql(entity.toString(), entity.marks(), "SQLSelect", "HQLSelect");
    }

    /** For an entity of actors, targets or amounts whose mapping has no condition of its own. */
    void inUnconditionalRows(EntityModel entity, String word) {
        if (entity.marks().hibernate("Filter")) {
            problems.add(
                    entity + " has a @Filter, which the library's statements would not apply",
                    "Say which rows are eligible with ." + word + "(\"condition\"), or with ." + word
                            + "(\"1 = 1\") that all are. For tenants use @TenantId");
        }
    }

    /** For the entity or the collection whose rows are the pairs. */
    void inLink(String link, Marks marks) {
        customSql(link, marks, "SQLInsert");
        if (marks.hibernate("Filter") || marks.hibernate("FilterJoinTable")) {
            problems.add(
                    link + " has a filter, so the pairs that the application sees may not be those that are counted",
                    "Replace it with .constant(..) or .state(..), or for tenants with @TenantId");
        }
        if (marks.any(AUDITED) && !marks.any(NOT_AUDITED)) {
            problems.add(
                    link + " is audited, and the library's statements would leave no history",
                    "Remove @Audited or @Temporal from it; on a collection, add @NotAudited");
        }
    }

    /** A collection's annotations, with those by which its owner has all of its attributes audited. */
    static Marks withAuditOf(EntityModel owner, Marks collection) {
        return new Marks(Stream.concat(
                        collection.annotations().stream(),
                        owner.marks().annotations().stream().filter(each -> new Marks(List.of(each)).any(AUDITED)))
                .toList());
    }

    /** For a column that the library updates: a count, an amount or a version. */
    void inWrittenColumn(Attribute written) {
        for (Entities.Holder holder : entities.holding(written.table(), written.column())) {
            EntityModel entity = holder.entity();
            Attribute attribute = holder.attribute();
            EntityPersister persister = entity.persister();
            if (attribute.isUpdatable() && persister.isMutable() && !entity.isVersion(attribute)) {
                problems.add(
                        attribute + " is updatable, so saving a stale " + entity + " would overwrite it",
                        "Annotate it with @Column(updatable = false)");
            }
            if (persister.optimisticLockStyle() == OptimisticLockStyle.ALL
                    && !attribute.isId()
                    && persister
                            .getPropertyVersionability()[
                            attribute.steps().get(0).getStateArrayPosition()]) {
                problems.add(
                        attribute + " is compared on every save, so each change of it would make a save conflict",
                        "Annotate it with @OptimisticLock(excluded = true)");
            }
            if (persister.canWriteToCache()
                    && persister.getCacheAccessStrategy().getAccessType() == AccessType.READ_ONLY) {
                problems.add(
                        entity + " is cached as read-only, but " + attribute + " changes",
                        "Annotate it with @Cache(usage = CacheConcurrencyStrategy.READ_WRITE)");
            }
            List<Marks> marks =
                    attribute.steps().stream().map(EntityModel::marksOf).toList();
            if (!entity.isVersion(attribute)
                    && (entity.marks().any(AUDITED) || marks.stream().anyMatch(each -> each.any(AUDITED)))
                    && marks.stream().noneMatch(each -> each.any(NOT_AUDITED))) {
                problems.add(
                        attribute + " is audited, and the library's statements would leave no history",
                        "Annotate it with @NotAudited, or with the Excluded of Hibernate's own @Audited or @Temporal");
            }
            customSql(entity.toString(), entity.marks(), "SQLUpdate");
        }
    }

    void customSql(String owner, Marks marks, String... annotations) {
        for (String annotation : annotations) {
            if (marks.hibernate(annotation)) {
                problems.add(
                        owner + " has @" + annotation + ", which the library's statements would bypass",
                        "Remove @" + annotation + ", or move what it does into a trigger or a column default");
            }
        }
    }
}
