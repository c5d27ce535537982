package dev.counters.devservers;

import java.util.Locale;

/** A server program, whichever driver talks to it, and this JVM's shared instance of it. */
enum Product {
    POSTGRESQL,
    MARIADB,
    MYSQL,
    H2;

    private final Lazy<Endpoint> shared = new Lazy<>(() -> setting()
            .value()
            .map(url -> new Endpoint(ServerUrl.parse(url), null))
            .orElseGet(this::start));

    Setting setting() {
        return new Setting("counters." + name().toLowerCase(Locale.ROOT) + ".url");
    }

    Endpoint shared() {
        return shared.get();
    }

    Endpoint start() {
        return switch (this) {
            case POSTGRESQL -> EmbeddedPostgres.start(setting());
            case MARIADB -> EmbeddedMariaDb.start(setting());
            case MYSQL -> throw setting().noBinary("MySQL");
            case H2 -> throw new IllegalStateException("H2 runs inside the JVM: use POSTGRESQL or MARIADB.");
        };
    }
}
