package dev.counters.jpa.internal.mapping;

import dev.counters.domain.Counter;
import dev.counters.domain.MappingException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One word of a mapping, which may be said once.
 *
 * @param <T> what it is given
 */
public final class Word<T> {
    private final Counter counter;
    private final String name;
    private @Nullable T argument;

    Word(Counter counter, String name) {
        this.counter = counter;
        this.name = name;
    }

    /**
     * Says the word.
     *
     * @throws IllegalArgumentException if it has been said, or the argument is null or blank
     */
    public void say(@Nullable T given) {
        if (argument != null) {
            throw new IllegalArgumentException("The mapping of '" + counter + "' says " + name + " twice: keep one");
        }
        if (given == null || given instanceof String text && text.isBlank()) {
            throw new IllegalArgumentException(
                    "The mapping of '" + counter + "' gives " + name + " a null or blank argument");
        }
        argument = given;
    }

    Optional<T> get() {
        return Optional.ofNullable(argument);
    }

    T required() {
        return get().orElseThrow(
                        () -> new MappingException("The mapping of '" + counter + "' lacks " + name, "Add ." + name));
    }
}
