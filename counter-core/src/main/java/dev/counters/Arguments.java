package dev.counters;

import dev.counters.domain.IdType;
import dev.counters.domain.Tally;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks on what callers pass. */
final class Arguments {

    private Arguments() {}

    static <T> T required(@Nullable T value, String subject) {
        if (value == null) {
            throw new IllegalArgumentException(subject + " is null");
        }
        return value;
    }

    static int positive(int value, String subject) {
        if (value < 1) {
            throw new IllegalArgumentException(subject + " must be at least 1, not " + value);
        }
        return value;
    }

    /** The distinct ids, in the order given. */
    static <K> Set<K> ids(Tally<K> tally, @Nullable Collection<? extends K> ids) {
        Collection<? extends K> given = required(ids, "The collection of ids");
        Set<K> distinct = new LinkedHashSet<>(2 * given.size());
        for (K id : given) {
            distinct.add(IdType.require(tally, id));
        }
        return distinct;
    }
}
