package dev.counters.jdbc.internal.dialect;

import dev.counters.domain.MappingException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;

/** The databases that the library knows. */
public enum Database {
    /** PostgreSQL. */
    POSTGRESQL,
    /** MySQL, through either driver. */
    MYSQL,
    /** MariaDB, through either driver. */
    MARIADB,
    /** H2, in any of its modes. */
    H2;

    /**
     * The database at the other end of a connection.
     *
     * @throws MappingException if it is none of these
     */
    public static Database of(Connection connection) throws SQLException {
        DatabaseMetaData metaData = connection.getMetaData();
        String product = metaData.getDatabaseProductName();
        return switch (product) {
            case "PostgreSQL" -> POSTGRESQL;
            case "H2" -> H2;
            // Connector/J calls a MariaDB server "MySQL", and only the version tells.
            case "MySQL", "MariaDB" -> metaData.getDatabaseProductVersion().contains("MariaDB") ? MARIADB : MYSQL;
            default ->
                throw new MappingException(
                        "The database is " + product + ", whose locking this library does not know",
                        "Use PostgreSQL, MySQL, MariaDB or H2");
        };
    }
}
