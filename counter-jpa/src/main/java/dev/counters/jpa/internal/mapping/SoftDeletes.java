package dev.counters.jpa.internal.mapping;

import dev.counters.jdbc.mapping.RelationMapping;
import dev.counters.jdbc.mapping.Value;
import dev.counters.jpa.internal.model.JdbcValues;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.metamodel.mapping.SoftDeleteMapping;

/** Reads Hibernate's {@code @SoftDelete}: a flag, perhaps reversed or converted, or from Hibernate 7 a time. */
final class SoftDeletes {

    private SoftDeletes() {}

    /** As the state of a link's rows. */
    static RelationMapping.State state(SoftDeleteMapping mapping, SessionFactoryImplementor factory) {
        String column = mapping.getSelectionExpression();
        JdbcValues values = new JdbcValues(mapping.getJdbcMapping(), factory);
        return values.javaType() == Boolean.class
                ? new RelationMapping.State(
                        column, new Value.Constant(values.toColumn(false)), new Value.Constant(values.toColumn(true)))
                : new RelationMapping.State(column, new Value.Constant(null), new Value.Now());
    }

    /** As the condition that a row which is not deleted meets. */
    static String condition(SoftDeleteMapping mapping) {
        String live = mapping.getWriteExpression();
        return mapping.getSelectionExpression() + (live == null ? " is null" : " = " + live);
    }
}
