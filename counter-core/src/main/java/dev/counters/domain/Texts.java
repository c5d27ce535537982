package dev.counters.domain;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks on text that will be stored. */
final class Texts {

    private static final int MAX_NAME_LENGTH = 64;

    private Texts() {}

    static void requireName(@Nullable String name) {
        if (name == null || name.isBlank()) {
            throw new IllegalArgumentException("A counter needs a name");
        }
        requireStorable(name, MAX_NAME_LENGTH, () -> "A counter's name");
    }

    /** Drivers turn half a surrogate pair into '?', which would make two different texts one. */
    static void requireStorable(String text, int maxLength, Supplier<String> subject) {
        int length = text.codePointCount(0, text.length());
        if (length > maxLength) {
            throw new IllegalArgumentException(
                    subject.get() + " is too long: it has " + length + " characters, and the limit is " + maxLength);
        }
        if (text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
            throw new IllegalArgumentException(
                    subject.get() + " holds a NUL character or half a surrogate pair, which cannot be stored");
        }
    }
}
