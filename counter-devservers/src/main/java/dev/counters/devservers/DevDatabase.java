package dev.counters.devservers;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;

/** An empty database of one's own. Closing it closes its pools and drops it. */
public abstract sealed class DevDatabase implements AutoCloseable permits H2Database, ServerDatabase {
    private final DevServer server;
    private final Queue<HikariDataSource> pools = new ConcurrentLinkedQueue<>();

    DevDatabase(DevServer server) {
        this.server = server;
    }

    public DevServer server() {
        return server;
    }

    /** The JDBC URL. It carries the credentials, so it is all that a driver needs. */
    public abstract String url();

    public abstract String user();

    public abstract String password();

    /**
     * The deadlocks that the server has counted so far: in this database on PostgreSQL, and in all of them on MySQL
     * and MariaDB. Compare the figures before and after. On a PostgreSQL of your own it takes 11 seconds, and
     * misses a victim that has not yet rolled back. H2 keeps no such count, and throws.
     */
    public abstract long deadlocks();

    /** Starts a proxy to this database that can cut, stall and delay. Not for H2, which has no socket. */
    public abstract FaultProxy proxy();

    abstract void drop();

    /** Opens an auto-committing connection outside any pool. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url());
    }

    /** Opens a pool of up to this many connections. */
    public HikariDataSource pool(int size) {
        HikariDataSource pool = openPool(url(), size);
        pools.add(pool);
        return pool;
    }

    /** Opens a pool on a PostgreSQL, MariaDB or MySQL database that already exists. The caller closes it. */
    public static HikariDataSource poolAt(String url, int size) {
        return openPool(ServerUrl.parse(url).text(), size);
    }

    private static HikariDataSource openPool(String url, int size) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(size);
        return new HikariDataSource(config);
    }

    /** Runs each statement in turn, on one new connection. */
    public void execute(String... statements) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** The first column of the query's first row, read on a new connection. */
    public long queryLong(String sql, Object... parameters) {
        try (Connection connection = connect();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            ResultSet rows = statement.executeQuery();
            if (!rows.next()) {
                throw new IllegalStateException("No row came from: " + sql);
            }
            return rows.getLong(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        pools.forEach(HikariDataSource::close);
        drop();
    }

    @Override
    public String toString() {
        return server.name();
    }

    static String freshName() {
        return "counters_"
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 12);
    }
}
