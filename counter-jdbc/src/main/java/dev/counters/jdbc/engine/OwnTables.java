package dev.counters.jdbc.engine;

import dev.counters.domain.MappingException;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Database;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Whether the library's own tables exist, and their creation from the DDL that ships in the jar. */
final class OwnTables {

    private static final int CREATION_ATTEMPTS = 5;

    private final Database database;
    private final Dialect dialect;
    private volatile boolean hasOnceKeys;
    private volatile boolean hasDeltas;

    OwnTables(Database database, Dialect dialect, Tenancy tenancy) {
        this.database = database;
        this.dialect = dialect;
        this.hasDeltas = tenancy.isKnown();
    }

    static Column number(String name) {
        return new Column(name, "bigint", Column.Kind.WHOLE_NUMBER, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /**
     * Whether every tenant was known, and had the delta table, at start-up. Any count may then have pending deltas, even
     * from a mapping that was deferred only in the past.
     */
    boolean hasDeltas() {
        return hasDeltas;
    }

    /** Whether there may be once keys to purge. */
    boolean hasOnceKeys() {
        return hasOnceKeys;
    }

    /** Notes that the table of once keys is there, though it may not have been at start-up. */
    void sawOnceKeys() {
        hasOnceKeys = true;
    }

    /** Looks for one tenant's tables, after creating them if that is asked for. */
    void inspect(Connection connection, boolean create) throws SQLException {
        if (create && !(exists(connection, OnceTable.NAME) && exists(connection, DeltaTable.NAME))) {
            for (String statement : ddl()) {
                create(connection, statement);
            }
        }
        if (exists(connection, OnceTable.NAME)) {
            sawOnceKeys();
        }
        if (!exists(connection, DeltaTable.NAME)) {
            hasDeltas = false;
        }
    }

    /** The error for a feature whose table is missing. */
    MappingException missing(String feature, String table) {
        return new MappingException(
                feature + " need the table " + table + ", which does not exist",
                "Run " + ddlFile() + " from the counter-jdbc jar in a migration, or call .createTables() on the port's"
                        + " builder");
    }

    /** Runs a statement by itself, whatever the connection's commit mode, and leaves no transaction open. */
    static void execute(Connection connection, String sql) throws SQLException {
        boolean autoCommit = connection.getAutoCommit();
        connection.setAutoCommit(true);
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } finally {
            connection.setAutoCommit(autoCommit);
        }
    }

    /** "If not exists" still fails when another instance is creating the same thing, and then succeeds. */
    private static void create(Connection connection, String statement) throws SQLException {
        for (int attempt = 1; ; attempt++) {
            try {
                execute(connection, statement);
                return;
            } catch (SQLException e) {
                if (attempt == CREATION_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    /** Asks by using the name, so that it is resolved exactly as it will be later. */
    private boolean exists(Connection connection, String table) throws SQLException {
        try {
            execute(connection, "select 1 from " + table + " where 1 = 0");
            return true;
        } catch (SQLException e) {
            if (dialect.classify(e) == Failure.NO_TABLE) {
                return false;
            }
            throw e;
        }
    }

    private String ddlFile() {
        return "dev/counters/jdbc/ddl/" + database.name().toLowerCase(Locale.ROOT) + ".sql";
    }

    private List<String> ddl() {
        try (InputStream file = Objects.requireNonNull(OwnTables.class.getResourceAsStream("/" + ddlFile()))) {
            String text = new String(file.readAllBytes(), StandardCharsets.UTF_8);
            return Stream.of(text.replaceAll("--.*", "").split(";"))
                    .map(String::strip)
                    .filter(statement -> !statement.isEmpty())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
