package dev.counters.mybatis;

import dev.counters.jdbc.spi.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.ibatis.binding.MapperMethod.ParamMap;
import org.apache.ibatis.cache.Cache;
import org.apache.ibatis.executor.keygen.NoKeyGenerator;
import org.apache.ibatis.mapping.BoundSql;
import org.apache.ibatis.mapping.MappedStatement;
import org.apache.ibatis.mapping.ParameterMapping;
import org.apache.ibatis.mapping.ResultMap;
import org.apache.ibatis.mapping.ResultSetType;
import org.apache.ibatis.mapping.SqlCommandType;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.defaults.DefaultSqlSession;
import org.apache.ibatis.transaction.managed.ManagedTransaction;
import org.apache.ibatis.type.JdbcType;
import org.jspecify.annotations.Nullable;

/** Registers the mapped statements that carry the pipeline's SQL, and runs that SQL through them. */
final class MappedStatements {
    /**
     * Plugins often load the class that a statement's namespace names. MyBatis also registers the last part of an id
     * alone, so that part must not be one that an application would use.
     */
    private static final String PREFIX = MyBatisCounterPort.class.getName() + ".counters";

    private static final String READ = PREFIX + "Read";
    private static final String SELECT = PREFIX + "Select";
    private static final String INSERT = PREFIX + "Insert";
    private static final String UPDATE = PREFIX + "Update";
    private static final String DELETE = PREFIX + "Delete";
    private static final String SQL = "sql";
    private static final Sql NO_OP = new Sql("select 1", List.of(), 1);
    private static final int MAX_RESULT_SETS = 4096;
    private static final Rows.Handler AS_IS = new Rows.Handler();

    private final Configuration configuration;

    MappedStatements(Configuration configuration) {
        this.configuration = configuration;
        synchronized (configuration) {
            configuration.getTypeHandlerRegistry().register(Rows.class, AS_IS);
        }
        register(READ, SqlCommandType.SELECT, null);
        register(SELECT, SqlCommandType.SELECT, null);
        register(INSERT, SqlCommandType.INSERT, null);
        register(UPDATE, SqlCommandType.UPDATE, null);
        register(DELETE, SqlCommandType.DELETE, null);
    }

    boolean hasPlugins() {
        return !configuration.getInterceptors().isEmpty();
    }

    /** A session that executes at once, and leaves the connection and its transaction to others. */
    SqlSession sessionOn(Connection connection) {
        return new DefaultSqlSession(
                configuration,
                configuration.newExecutor(new ManagedTransaction(connection, false), ExecutorType.SIMPLE));
    }

    /** Runs a query. One that is part of a write marks the session as having something to commit or roll back. */
    List<List<@Nullable Object[]>> query(SqlSession session, Sql sql, boolean writing) throws SQLException {
        List<Object> found = select(session, writing ? idOf(sql, SELECT) : READ, sql);
        // MyBatis gives what it found in a lone result set as it is, and a list for each of several.
        if (found.isEmpty() || found.get(0) instanceof Rows) {
            return List.of(rows(found));
        }
        List<List<@Nullable Object[]>> results = new ArrayList<>(found.size());
        for (Object resultSet : found) {
            results.add(rows((List<?>) resultSet));
        }
        return results;
    }

    int update(SqlSession session, Sql sql) throws SQLException {
        try {
            return session.update(idOf(sql, UPDATE), parameters(sql));
        } catch (RuntimeException e) {
            throw driversOwn(e);
        }
    }

    /** Marks a session as having something to commit. Without that, its {@code rollback()} would do nothing. */
    void markDirty(SqlSession session) throws SQLException {
        select(session, SELECT, NO_OP);
    }

    /**
     * Makes a session pass over a second-level cache, drop what it was going to add to it, and clear it at commit. Only
     * a statement of that cache's can, so each costs a round trip.
     */
    void flush(SqlSession session, Cache cache) throws SQLException {
        String id = PREFIX + "Flush/" + cache.getId().replace('.', '/');
        register(id, SqlCommandType.SELECT, cache);
        select(session, id, NO_OP);
    }

    private void register(String id, SqlCommandType type, @Nullable Cache cache) {
        synchronized (configuration) {
            if (configuration.hasStatement(id, false)) {
                return;
            }
            ResultMap rows = new ResultMap.Builder(configuration, id + "-Inline", Rows.class, List.of()).build();
            configuration.addMappedStatement(new MappedStatement.Builder(configuration, id, this::bound, type)
                    .resultMaps(Collections.nCopies(MAX_RESULT_SETS, rows))
                    .resultSetType(ResultSetType.DEFAULT)
                    // The application's default could make a cursor, which locks only the rows fetched so far.
                    .fetchSize(0)
                    .keyGenerator(NoKeyGenerator.INSTANCE)
                    .cache(cache)
                    .useCache(false)
                    .flushCacheRequired(true)
                    .dirtySelect(!id.equals(READ))
                    .build());
        }
    }

    private BoundSql bound(Object parameters) {
        Sql sql = (Sql) Objects.requireNonNull(((Map<?, ?>) parameters).get(SQL));
        List<ParameterMapping> mappings = new ArrayList<>(sql.parameters().size());
        for (int index = 0; index < sql.parameters().size(); index++) {
            // Given no JDBC type, MyBatis 3.6 asks the server for one, which is a round trip.
            mappings.add(new ParameterMapping.Builder(configuration, name(index), AS_IS)
                    .jdbcType(JdbcType.OTHER)
                    .build());
        }
        return new BoundSql(configuration, sql.text(), mappings, parameters);
    }

    private static List<Object> select(SqlSession session, String id, Sql sql) throws SQLException {
        try {
            return session.selectList(id, parameters(sql));
        } catch (RuntimeException e) {
            throw driversOwn(e);
        }
    }

    private static ParamMap<Object> parameters(Sql sql) {
        ParamMap<Object> parameters = new ParamMap<>();
        parameters.put(SQL, sql);
        int index = 0;
        for (Object value : sql.parameters()) {
            parameters.put(name(index++), value);
        }
        return parameters;
    }

    private static String name(int index) {
        return "param" + (index + 1);
    }

    private static String idOf(Sql sql, String otherwise) {
        if (startsWith(sql, "update")) {
            return UPDATE;
        }
        if (startsWith(sql, "insert")) {
            return INSERT;
        }
        return startsWith(sql, "delete") ? DELETE : otherwise;
    }

    private static boolean startsWith(Sql sql, String verb) {
        return sql.text().regionMatches(true, 0, verb, 0, verb.length());
    }

    private static List<@Nullable Object[]> rows(List<?> found) {
        return found.isEmpty() ? List.of() : ((Rows) found.get(0)).values();
    }

    /** The driver's exception inside MyBatis's or Spring's. One that has none, such as a plugin's, is thrown as it is. */
    private static SQLException driversOwn(RuntimeException wrapped) {
        for (Throwable cause = wrapped; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException driver) {
                return driver;
            }
        }
        throw wrapped;
    }
}
