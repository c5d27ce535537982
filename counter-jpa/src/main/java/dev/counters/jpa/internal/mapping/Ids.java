package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.domain.Tally;
import dev.counters.jpa.internal.model.Attribute;
import dev.counters.jpa.internal.model.JdbcValues;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** The library binds an id as it is given, so an attribute's converter must store ids unchanged. */
final class Ids {
    private static final Map<Class<?>, Object> SAMPLES = Map.of(
            Long.class,
            1234L,
            Integer.class,
            1234,
            String.class,
            "Sample-Id",
            UUID.class,
            UUID.fromString("00112233-4455-6677-8899-aabbccddeeff"));

    private Ids() {}

    /**
     * Accepts a converter that wraps the column's value in a type of the application's, or only changes its form.
     *
     * @throws MappingException for one that stores another value than the counter is given
     */
    static void requirePlain(Attribute attribute, Tally<?> tally) {
        JdbcValues values = attribute.values();
        if (values.isConverted() && values.javaType() == tally.idType() && !storesUnchanged(values)) {
            throw new MappingException(
                    attribute + " has a converter that changes ids, which the library binds as they are given",
                    "Remove the converter, or have it convert a class of your own and pass the stored values as ids");
        }
    }

    private static boolean storesUnchanged(JdbcValues values) {
        Object sample = Objects.requireNonNull(SAMPLES.get(values.javaType()));
        try {
            Object stored = values.toColumn(sample);
            return stored instanceof byte[] bytes
                    ? HexFormat.of().formatHex(bytes).equals(sample.toString().replace("-", ""))
                    : String.valueOf(stored).equals(sample.toString());
        } catch (IllegalArgumentException e) {
            return false;
        }
    }
}
