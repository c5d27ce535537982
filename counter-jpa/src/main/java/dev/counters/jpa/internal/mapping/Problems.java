package dev.counters.jpa.internal.mapping;

import dev.counters.domain.MappingException;
import dev.counters.domain.MappingException.Problem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers what is wrong with a mapping, so that start-up reports all of it at once. */
final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();

    /** Notes a problem, unless the very same one has been noted. */
    void add(String description, String fix) {
        found.add(new Problem(description, fix));
    }

    /** Runs a step that may throw a {@link MappingException}. If it does, notes the problems and gives nothing. */
    <T> Optional<T> attempt(Supplier<@Nullable T> step) {
        try {
            return Optional.ofNullable(step.get());
        } catch (MappingException e) {
            found.addAll(e.problems());
            return Optional.empty();
        }
    }

    /** As {@link #attempt}, for a step with no result. */
    void check(Runnable step) {
        attempt(() -> {
            step.run();
            return null;
        });
    }

    /** Everything noted so far. */
    List<Problem> all() {
        return List.copyOf(found);
    }
}
