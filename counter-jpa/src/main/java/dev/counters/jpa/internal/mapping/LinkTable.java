package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.domain.Role;
import dev.counters.jdbc.mapping.RelationMapping;
import dev.counters.jdbc.mapping.Value;
import dev.counters.jpa.internal.model.EntityModel;
import dev.counters.jpa.internal.model.Names;
import java.util.Map;
import org.hibernate.metamodel.mapping.ForeignKeyDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * The table of a relation's pairs, as a link entity or a collection maps it.
 *
 * @param name the table
 * @param owner the entity or collection, for messages
 * @param ends the ends that could be read
 * @param constants the columns that limit the relation's rows
 * @param fills the other columns of a new row
 * @param state what switches a row, or null
 * @param hasTenant whether the rows are told apart by tenant
 */
record LinkTable(
        String name,
        String owner,
        Map<Role, Reference> ends,
        Map<String, Value> constants,
        Map<String, Value> fills,
        RelationMapping.@Nullable State state,
        boolean hasTenant) {

    /**
     * A link column, and what it refers to.
     *
     * @param column the column
     * @param parent the entity whose ids it holds, or null if they have none here
     * @param key the parent's column that it refers to, or null for the primary key
     */
    record Reference(
            String column,
            @Nullable EntityModel parent,
            @Nullable String key) {

        static Reference of(ForeignKeyDescriptor foreignKey, EntityModel parent) {
            if (foreignKey.getJdbcTypeCount() != 1) {
                throw new MappingException(
                        parent + " is referred to by several columns",
                        "Refer to it by one column: its id, or a unique one");
            }
            String key = foreignKey.getTargetPart().getSelectable(0).getSelectionExpression();
            return new Reference(
                    foreignKey.getKeyPart().getSelectable(0).getSelectionExpression(),
                    parent,
                    Names.same(key, Conditions.keyOf(parent.persister())) ? null : key);
        }
    }
}
