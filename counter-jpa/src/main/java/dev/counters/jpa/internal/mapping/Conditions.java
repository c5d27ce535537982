package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hibernate.metamodel.mapping.EntityDiscriminatorMapping;
import org.hibernate.metamodel.mapping.EntityMappingType;
import org.hibernate.metamodel.mapping.SoftDeleteMapping;
import org.hibernate.persister.entity.EntityPersister;
import org.hibernate.persister.entity.JoinedSubclassEntityPersister;
import org.hibernate.persister.entity.SingleTableEntityPersister;
import org.hibernate.persister.internal.SqlFragmentPredicate;
import org.hibernate.spi.NavigablePath;
import org.hibernate.sql.ast.tree.from.MutatingTableReferenceGroupWrapper;
import org.hibernate.sql.ast.tree.from.NamedTableReference;
import org.hibernate.sql.ast.tree.from.TableReference;

/** The conditions under which Hibernate finds a row as an instance of an entity. */
final class Conditions {
    private static final String ALIAS = "restricted_";
    private static final Pattern SUBQUERY = Pattern.compile("\\bselect\\b", Pattern.CASE_INSENSITIVE);

    private Conditions() {}

    /** The conditions on a row of {@code home}, one of the entity's tables, in unqualified column names. */
    static List<String> of(EntityModel entity, EntityMappingType home) {
        EntityPersister persister = entity.persister();
        boolean joined = persister instanceof JoinedSubclassEntityPersister;
        EntityMappingType root = joined ? persister.getRootEntityDescriptor() : home;
        List<String> onRoot = new ArrayList<>();
        restriction(entity).ifPresent(onRoot::add);
        SoftDeleteMapping softDelete = persister.getRootEntityDescriptor().getSoftDeleteMapping();
        if (softDelete != null) {
            onRoot.add(ALIAS + "." + SoftDeletes.condition(softDelete));
        }
        List<String> conditions = new ArrayList<>();
        for (String condition : onRoot) {
            // Inside a subquery, a column that lost its alias could name one of the inner table's.
            boolean plain = root == home && !SUBQUERY.matcher(condition).find();
            conditions.add(plain ? condition.replace(ALIAS + ".", "") : hasRowIn(root, " where " + condition, home));
        }
        if (joined && home != persister) {
            conditions.add(hasRowIn(persister, "", home));
        }
        if (persister instanceof SingleTableEntityPersister && persister.getSuperMappingType() != null) {
            conditions.add(isOfClass(entity));
        }
        return conditions;
    }

    /** The entity's {@code @SQLRestriction} as Hibernate renders it, wherever it was declared. */
    static Optional<String> restriction(EntityModel entity) {
        NamedTableReference table = new NamedTableReference(entity.table(), ALIAS);
        var anyTable = new MutatingTableReferenceGroupWrapper(new NavigablePath(ALIAS), entity.persister(), table) {
            @Override
            public TableReference getTableReference(NavigablePath path, String tableExpression, boolean resolve) {
                return table;
            }
        };
        List<String> rendered = new ArrayList<>();
        entity.persister()
                .applyWhereRestrictions(
                        predicate -> rendered.add(((SqlFragmentPredicate) predicate).getSqlFragment()),
                        anyTable,
                        true,
                        null);
        return rendered.stream().findFirst();
    }

    /** The attributes that the entity's restriction tests. */
    static List<Attribute> restricted(EntityModel entity) {
        String restriction = Names.plain(restriction(entity).orElse(""));
        return entity.attributes().stream()
                .filter(attribute -> Pattern.compile(
                                Pattern.quote(ALIAS + "." + Names.plain(attribute.column())) + "(?![\\p{L}\\d_])")
                        .matcher(restriction)
                        .find())
                .toList();
    }

    /**
     * The entity's discriminator.
     *
     * @throws MappingException if it is not a column with a value for this class
     */
    static EntityDiscriminatorMapping discriminator(EntityModel entity, EntityMappingType type) {
        EntityDiscriminatorMapping discriminator = entity.persister().getDiscriminatorMapping();
        if (discriminator.isFormula() || type.getDiscriminatorSQLValue().endsWith("null")) {
            throw new MappingException(
                    entity + " is told from other classes by a formula, or by whether a column is null",
                    "Give it a @DiscriminatorColumn and a plain @DiscriminatorValue");
        }
        return discriminator;
    }

    private static String isOfClass(EntityModel entity) {
        EntityPersister persister = entity.persister();
        String column = discriminator(entity, persister).getSelectionExpression();
        return persister.getSubclassEntityNames().stream()
                .sorted()
                .map(name -> persister.getFactory().getMappingMetamodel().getEntityDescriptor(name))
                .filter(type -> !type.isAbstract())
                .map(EntityMappingType::getDiscriminatorSQLValue)
                .collect(Collectors.joining(", ", column + " in (", ")"));
    }

    /** The derived table shows one column under a name of its own, so that the bare key is the outer row's. */
    private static String hasRowIn(EntityMappingType other, String where, EntityMappingType home) {
        return "exists (select 1 from (select %s.%s as key_ from %s %s%s) found_ where found_.key_ = %s)"
                .formatted(
                        ALIAS, keyOf(other), other.getMappedTableDetails().getTableName(), ALIAS, where, keyOf(home));
    }

    /** The primary key of the class's own table, which under joined inheritance may have a name of its own. */
    static String keyOf(EntityMappingType type) {
        return type.getMappedTableDetails().getKeyDetails().getKeyColumn(0).getColumnName();
    }
}
