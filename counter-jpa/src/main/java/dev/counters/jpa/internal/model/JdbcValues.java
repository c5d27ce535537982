package dev.counters.jpa.internal.model;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Calendar;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.metamodel.mapping.JdbcMapping;
import org.hibernate.type.descriptor.ValueBinder;
import org.hibernate.type.descriptor.WrapperOptions;
import org.hibernate.type.descriptor.java.JavaType;
import org.jspecify.annotations.Nullable;

/** Converts between what an attribute holds and what its column holds, as Hibernate does. */
public final class JdbcValues {
    private final JdbcMapping mapping;
    private final WrapperOptions options;

    /** For the column that has this mapping. */
    public JdbcValues(JdbcMapping mapping, SessionFactoryImplementor factory) {
        this.mapping = mapping;
        this.options = factory.getWrapperOptions();
    }

    /** The attribute's class, boxed. */
    public Class<?> javaType() {
        return mapping.getJavaTypeDescriptor().getJavaTypeClass();
    }

    /** Whether an {@code AttributeConverter} stands between the attribute and the column. */
    public boolean isConverted() {
        return mapping.getValueConverter() != null;
    }

    /**
     * What Hibernate would send to the driver for this value of the attribute. Its own binder is asked, so that
     * converters, enums, time zones and the forms of a UUID all come out as they do in a row that it inserts.
     *
     * @throws IllegalArgumentException if the attribute cannot hold the value
     */
    public @Nullable Object toColumn(@Nullable Object value) {
        if (value == null) {
            return null;
        }
        @Nullable Object[] bound = new Object[1];
        PreparedStatement recorder = (PreparedStatement) Proxy.newProxyInstance(
                JdbcValues.class.getClassLoader(),
                new Class<?>[] {PreparedStatement.class},
                (proxy, setter, arguments) -> {
                    bound[0] = parameterOf(setter, arguments);
                    return null;
                });
        try {
            Object typed = as(mapping.getJavaTypeDescriptor(), value);
            binder().bind(recorder, mapping.convertToRelationalValue(typed), 1, options);
        } catch (SQLException | RuntimeException e) {
            throw new IllegalArgumentException(
                    "The " + value.getClass().getSimpleName() + " '" + value + "' cannot be stored as a "
                            + javaType().getSimpleName(),
                    e);
        }
        return bound[0];
    }

    /** The attribute's value for a whole number, a text or a UUID in its column. */
    public Object fromColumn(Object value) {
        JavaType<?> stored = mapping.getJdbcJavaType();
        return mapping.convertToDomainValue(
                stored.getJavaTypeClass() == String.class ? value.toString() : as(stored, value));
    }

    private Object as(JavaType<?> type, Object value) {
        return type.getJavaTypeClass().isInstance(value) ? value : type.wrap(value, options);
    }

    @SuppressWarnings("unchecked")
    private ValueBinder<Object> binder() {
        return mapping.getJdbcValueBinder();
    }

    private static @Nullable Object parameterOf(Method setter, Object[] arguments) throws SQLException {
        if (!setter.getName().startsWith("set")) {
            throw new SQLException("Large objects and arrays cannot be filled");
        }
        if (setter.getName().equals("setNull")) {
            return null;
        }
        // The offset says which wall-clock time a column with no zone gets. Drivers take it from the JVM unless told.
        if (arguments[1] instanceof Timestamp time && arguments[arguments.length - 1] instanceof Calendar calendar) {
            return OffsetDateTime.ofInstant(
                    time.toInstant(), calendar.getTimeZone().toZoneId());
        }
        if (arguments[1] instanceof OffsetDateTime time) {
            return OffsetDateTime.ofInstant(time.toInstant(), ZoneId.systemDefault());
        }
        return arguments[1];
    }
}
