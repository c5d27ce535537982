package dev.counters.jpa.internal.model;

import java.util.List;
import java.util.Optional;
import org.hibernate.generator.internal.TenantIdGeneration;
import org.hibernate.metamodel.mapping.AttributeMapping;
import org.hibernate.metamodel.mapping.ModelPart;
import org.hibernate.metamodel.mapping.SelectableMapping;
import org.hibernate.metamodel.mapping.internal.ToOneAttributeMapping;

/**
 * An attribute that has columns, perhaps inside an id or an embeddable.
 *
 * @param entity the simple name of its entity
 * @param path its name, after those of the embeddables that it is in
 * @param part Hibernate's model of it
 * @param steps the attributes that lead to it from the entity, itself last; empty if it is in the id
 * @param table the table of its columns
 * @param columns its columns: one, unless it refers to a composite key
 * @param marks its annotations
 * @param values the conversions of its first column
 */
public record Attribute(
        String entity,
        String path,
        ModelPart part,
        List<AttributeMapping> steps,
        String table,
        List<SelectableMapping> columns,
        Marks marks,
        JdbcValues values) {

    /** The name of its first column. */
    public String column() {
        return columns.get(0).getSelectionExpression();
    }

    /** Whether it is the id or a part of it. */
    public boolean isId() {
        return steps.isEmpty();
    }

    /** Whether it is computed, and so has no column of its own. */
    public boolean isFormula() {
        return columns.get(0).isFormula();
    }

    /** Whether saving the entity writes it. */
    public boolean isUpdatable() {
        return !isId() && columns.get(0).isUpdateable();
    }

    /** Whether persisting the entity writes it. */
    public boolean isInsertable() {
        return columns.get(0).isInsertable();
    }

    /** Whether it is the {@code @TenantId}. */
    public boolean isTenant() {
        return steps.size() == 1 && steps.get(0).getGenerator() instanceof TenantIdGeneration
                || marks.hibernate("TenantId");
    }

    /** The association that it is, if it is one. */
    public Optional<ToOneAttributeMapping> association() {
        return part instanceof ToOneAttributeMapping toOne ? Optional.of(toOne) : Optional.empty();
    }

    /** Whether it is stored in this column. */
    public boolean isIn(String otherTable, String otherColumn) {
        return Names.same(table, otherTable) && Names.same(column(), otherColumn);
    }

    @Override
    public String toString() {
        return entity + "." + path;
    }
}
