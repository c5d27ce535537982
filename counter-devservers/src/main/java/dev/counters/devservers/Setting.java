package dev.counters.devservers;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A system property, or the environment variable of the same name, that replaces an embedded server. */
record Setting(String property) {
    Optional<String> value() {
        return Stream.of(System.getProperty(property), System.getenv(variable()))
                .filter(value -> value != null && !value.isBlank())
                .map(String::strip)
                .findFirst();
    }

    IllegalStateException noBinary(String server) {
        return new IllegalStateException(
                "There is no embedded %s for %s. %s".formatted(server, Platform.current(), advice()));
    }

    String advice() {
        return "To use a server of your own, give its URL as -D%s or in the environment variable %s."
                .formatted(property, variable());
    }

    private String variable() {
        return property.toUpperCase(Locale.ROOT).replace('.', '_');
    }
}
