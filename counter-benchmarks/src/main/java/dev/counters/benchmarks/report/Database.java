package dev.counters.benchmarks.report;

import dev.counters.devservers.DevServer;
import java.util.Locale;

/** The databases that figures are kept for. */
public enum Database {
    POSTGRESQL("PostgreSQL", DevServer.POSTGRESQL),
    MARIADB("MariaDB", DevServer.MARIADB);

    private final String label;
    private final DevServer server;

    Database(String label, DevServer server) {
        this.label = label;
        this.server = server;
    }

    /** Its name in tables. */
    public String label() {
        return label;
    }

    /** Its name in file names. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its server. */
    public DevServer server() {
        return server;
    }
}
