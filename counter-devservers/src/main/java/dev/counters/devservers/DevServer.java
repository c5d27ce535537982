package dev.counters.devservers;

import java.util.List;
import java.util.stream.Stream;

/**
 * A database server, and the driver that talks to it.
 *
 * <p>Each server starts on first use, is shared by the whole JVM and stops with it. To use a server of your own, give
 * its JDBC URL, credentials included, as the system property {@code counters.postgresql.url}, {@code
 * counters.mariadb.url} or {@code counters.mysql.url}, or as the environment variable {@code COUNTERS_POSTGRESQL_URL}
 * and so on. Only databases made here are touched on it.
 */
public enum DevServer {
    POSTGRESQL(Product.POSTGRESQL, "postgresql", ""),
    MARIADB(Product.MARIADB, "mariadb", ""),
    /** MariaDB through MySQL Connector/J. */
    MARIADB_CONNECTOR_J(Product.MARIADB, "mysql", ""),
    /** No binary ships for MySQL, so it needs {@code counters.mysql.url}. */
    MYSQL(Product.MYSQL, "mysql", ""),
    /** MySQL through MariaDB Connector/J. */
    MYSQL_MARIADB_DRIVER(Product.MYSQL, "mariadb", ""),
    H2(Product.H2, "h2", ""),
    H2_MYSQL(Product.H2, "h2", ";MODE=MySQL;DATABASE_TO_LOWER=TRUE"),
    H2_POSTGRESQL(Product.H2, "h2", ";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE;DEFAULT_NULL_ORDERING=HIGH");

    private final Product product;
    private final String scheme;
    private final String h2Settings;

    DevServer(Product product, String scheme, String h2Settings) {
        this.product = product;
        this.scheme = scheme;
        this.h2Settings = h2Settings;
    }

    /** The servers that can be used in this JVM: all of them, less MySQL unless it has a URL. */
    public static List<DevServer> available() {
        return Stream.of(values()).filter(DevServer::isAvailable).toList();
    }

    /** False only for MySQL with no URL. */
    public boolean isAvailable() {
        return product != Product.MYSQL || isReplaced();
    }

    /** True if a URL of the user's own stands in for the embedded server. */
    public boolean isReplaced() {
        return product.setting().value().isPresent();
    }

    public boolean isPostgreSql() {
        return product == Product.POSTGRESQL;
    }

    /** True for MySQL and MariaDB, through either driver. */
    public boolean isMySqlFamily() {
        return product == Product.MARIADB || product == Product.MYSQL;
    }

    /** True for H2 in any mode. */
    public boolean isH2() {
        return product == Product.H2;
    }

    /** Creates an empty database on this JVM's shared server. */
    public DevDatabase newDatabase() {
        return isH2() ? new H2Database(this, h2Settings) : newDatabase(product.shared());
    }

    /** Creates an empty database on the server at this JDBC URL, whatever the settings say. */
    public static DevDatabase newDatabaseAt(String url) {
        ServerUrl parsed = ServerUrl.parse(url);
        DevServer server = Stream.of(POSTGRESQL, MARIADB, MYSQL)
                .filter(candidate -> candidate.scheme.equals(parsed.scheme()))
                .findFirst()
                .orElseThrow();
        return server.newDatabase(new Endpoint(parsed, null));
    }

    /** Starts an embedded server that nothing else uses, so that it can be killed. */
    public PrivateServer startPrivate() {
        return new PrivateServer(this, product.start());
    }

    DevDatabase newDatabase(Endpoint endpoint) {
        return isPostgreSql()
                ? new PostgresDatabase(this, endpoint)
                : new MySqlDatabase(this, endpoint.url().withScheme(scheme));
    }
}
