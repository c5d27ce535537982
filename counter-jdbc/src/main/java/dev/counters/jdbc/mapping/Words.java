package dev.counters.jdbc.mapping;

import dev.counters.domain.Counter;
import dev.counters.domain.MappingException.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the words of one counter's mapping, and keeps what is wrong with them until the port is built. */
final class Words {
    private final Counter counter;
    private final Set<String> said = new HashSet<>();
    private final List<Problem> repeats = new ArrayList<>();

    Words(Counter counter) {
        this.counter = counter;
    }

    /** Returns the argument of a word that a mapping may use only once. */
    String once(String word, @Nullable String argument) {
        String text = text(word, argument);
        if (!said.add(word)) {
            repeats.add(problem("says " + word + " twice", "Keep one of them"));
        }
        return text;
    }

    String text(String word, @Nullable String argument) {
        if (argument == null || argument.isBlank()) {
            throw new IllegalArgumentException(
                    "The mapping of '" + counter + "' gives " + word + " a null or blank text");
        }
        return argument.strip();
    }

    void reportRepeats(List<Problem> problems) {
        problems.addAll(repeats);
    }

    Problem problem(String fault, String fix) {
        return new Problem("The mapping of '" + counter + "' " + fault, fix);
    }
}
