package dev.counters.devservers;

import org.jspecify.annotations.Nullable;

/** A database on PostgreSQL. */
final class PostgresDatabase extends ServerDatabase {
    /** An idle session holds its statistics back for up to ten seconds. */
    private static final int STATISTICS_DELAY_SECONDS = 11;

    private final @Nullable ServerProcess process;

    PostgresDatabase(DevServer server, Endpoint endpoint) {
        super(server, endpoint.url());
        process = endpoint.process();
        serverUrl.execute("create database " + name);
    }

    @Override
    public long deadlocks() {
        if (process != null) {
            // The server logs a deadlock before its victim hears of it, so the log is never behind.
            String entry = name + " ERROR:  deadlock detected";
            return process.log().lines().filter(line -> line.startsWith(entry)).count();
        }
        execute("select pg_sleep(" + STATISTICS_DELAY_SECONDS + ")");
        return queryLong("select deadlocks from pg_stat_database where datname = ?", name);
    }

    @Override
    String plainTextParameters() {
        return "sslmode=disable&prepareThreshold=0";
    }

    @Override
    void drop() {
        serverUrl.execute("drop database if exists " + name + " with (force)");
    }
}
