package dev.counters.jdbc.spi;

import dev.counters.port.CallContext;
import java.util.Set;
import javax.sql.DataSource;

/** What an adapter knows of state that is bound to the caller's thread, and that decides where a write goes. */
public enum ThreadBinding {
    /** There is none, so calls may be batched. */
    NONE,
    /**
     * There may be some, such as a tenant. Without a {@link CallContext}, each call runs on its caller's thread, and once
     * keys and deferred counts are refused.
     */
    POSSIBLE;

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

    /** {@link #NONE} for a plain pool or driver, and {@link #POSSIBLE} for anything that could route. */
    public static ThreadBinding of(DataSource dataSource) {
        return PLAIN.contains(dataSource.getClass().getName()) ? NONE : POSSIBLE;
    }
}
