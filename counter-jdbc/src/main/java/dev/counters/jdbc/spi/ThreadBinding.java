package dev.counters.jdbc.spi;

import dev.counters.port.CallContext;
import java.sql.SQLException;
import java.util.Set;
import javax.sql.DataSource;

/** What an adapter knows of state that is bound to the caller's thread, and that decides where a write goes. */
public enum ThreadBinding {
    /** There is none, so calls may be batched. */
    NONE,
    /** There may be some. Without a {@link CallContext}, each call runs on its caller's thread. */
    UNKNOWN,
    /** There are tenants. Without a {@link CallContext}, once keys and deferred counts are refused as well. */
    TENANTS;

    /** Pools, and drivers' own data sources, by name: a subclass could route. */
    private static final Set<String> PLAIN = Set.of(
            "com.zaxxer.hikari.HikariDataSource",
            "org.apache.commons.dbcp2.BasicDataSource",
            "org.apache.tomcat.dbcp.dbcp2.BasicDataSource",
            "org.apache.tomcat.jdbc.pool.DataSource",
            "org.apache.ibatis.datasource.pooled.PooledDataSource",
            "org.apache.ibatis.datasource.unpooled.UnpooledDataSource",
            "com.mchange.v2.c3p0.ComboPooledDataSource",
            "com.alibaba.druid.pool.DruidDataSource",
            "io.agroal.pool.DataSource",
            "org.postgresql.ds.PGSimpleDataSource",
            "com.mysql.cj.jdbc.MysqlDataSource",
            "org.mariadb.jdbc.MariaDbDataSource",
            "org.mariadb.jdbc.MariaDbPoolDataSource",
            "org.h2.jdbcx.JdbcDataSource",
            "org.h2.jdbcx.JdbcConnectionPool",
            "org.springframework.jdbc.datasource.DriverManagerDataSource",
            "org.springframework.jdbc.datasource.SimpleDriverDataSource",
            "org.springframework.jdbc.datasource.embedded.EmbeddedDatabaseFactory$EmbeddedDataSourceProxy");

    private static final String ROUTING = "org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource";

    /** {@link #NONE} for a plain pool or driver, {@link #TENANTS} for Spring's routing one, and else {@link #UNKNOWN}. */
    public static ThreadBinding of(DataSource dataSource) {
        if (PLAIN.contains(dataSource.getClass().getName())) {
            return NONE;
        }
        try {
            Class<?> routing =
                    Class.forName(ROUTING, false, dataSource.getClass().getClassLoader());
            return routing.isInstance(dataSource) || dataSource.isWrapperFor(routing) ? TENANTS : UNKNOWN;
        } catch (ClassNotFoundException e) {
            return UNKNOWN;
        } catch (SQLException | IllegalStateException e) {
            // A wrapper that cannot answer without a tenant is asking for one.
            return e instanceof IllegalStateException ? TENANTS : UNKNOWN;
        }
    }

    /** The more careful of the two. */
    public ThreadBinding or(ThreadBinding other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
