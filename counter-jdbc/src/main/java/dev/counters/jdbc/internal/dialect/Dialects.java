package dev.counters.jdbc.internal.dialect;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Chooses a dialect. */
public final class Dialects {

    private Dialects() {}

    /** The dialect of the database at the other end of a connection. */
    public static Dialect of(Database database, Connection connection) throws SQLException {
        return switch (database) {
            case POSTGRESQL -> new PostgresDialect();
            case MYSQL -> new MySqlDialect();
            case MARIADB -> new MariaDbDialect(isInOracleMode(connection));
            case H2 -> new H2Dialect();
        };
    }

    private static boolean isInOracleMode(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet mode = statement.executeQuery("select @@sql_mode")) {
            return mode.next() && mode.getString(1).contains("ORACLE");
        }
    }
}
