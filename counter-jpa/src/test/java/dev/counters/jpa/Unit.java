package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Relation;
import dev.counters.port.CounterPort;
import jakarta.persistence.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.Configuration;

/** A persistence unit on a database of its own, with the tables that Hibernate makes for its entities. */
final class Unit implements AutoCloseable {
    static final Map<String, Object> CACHED = Map.of(
            "hibernate.cache.use_second_level_cache", true,
            "hibernate.cache.use_query_cache", true,
            "hibernate.javax.cache.missing_cache_strategy", "create",
            "hibernate.generate_statistics", true,
            "hibernate.session.events.log", false);

    final DevDatabase database;
    final HikariDataSource pool;
    final SessionFactory factory;
    private final List<AutoCloseable> opened = new ArrayList<>();

    /** The entities are the classes that are nested in {@code holder}. */
    Unit(DevServer server, Class<?> holder, Map<String, Object> settings) {
        database = server.newDatabase();
        pool = database.pool(4);
        Map<String, Object> creating =
                new HashMap<>(Map.of("hibernate.hbm2ddl.auto", "create-only", "hibernate.hbm2ddl.halt_on_error", true));
        creating.putAll(settings);
        factory = factory(pool, holder, creating);
    }

    Unit(DevServer server, Class<?> holder) {
        this(server, holder, Map.of());
    }

    static SessionFactory factory(DataSource pool, Class<?> holder, Map<String, Object> settings) {
        Configuration configuration = new Configuration();
        Stream.of(holder.getDeclaredClasses())
                .filter(type -> type.isAnnotationPresent(Entity.class))
                .sorted(Comparator.comparing(Class::getName))
                .forEach(configuration::addAnnotatedClass);
        Properties properties = configuration.getProperties();
        properties.put("jakarta.persistence.nonJtaDataSource", pool);
        properties.put(
                "hibernate.physical_naming_strategy",
                "org.hibernate.boot.model.naming.CamelCaseToUnderscoresNamingStrategy");
        properties.put("hibernate.cache.use_second_level_cache", false);
        properties.put("hibernate.integration.envers.enabled", false);
        properties.putAll(settings);
        return configuration.buildSessionFactory();
    }

    /** A port that is closed with this unit. */
    JpaCounterPort port(Consumer<JpaCounterPort.Builder> mapping) {
        JpaCounterPort.Builder builder = JpaCounterPort.builder(factory);
        mapping.accept(builder);
        JpaCounterPort port = builder.build();
        opened.add(port);
        return port;
    }

    Counters counters(CounterPort port) {
        Counters counters = Counters.on(port);
        opened.add(0, counters);
        return counters;
    }

    <A, T> RelationCounter<A, T> relation(Relation<A, T> relation, Consumer<EntityRelationBuilder> mapping) {
        return counters(port(builder -> builder.relation(relation, mapping))).relation(relation);
    }

    <E> E persist(E entity) {
        factory.inTransaction(session -> session.persist(entity));
        return entity;
    }

    <E> E find(Class<E> type, Object id) {
        return factory.fromSession(session -> session.find(type, id));
    }

    /** The instances that Hibernate itself reads, in any order. */
    <E> List<E> all(Class<E> type) {
        return factory.fromSession(session -> {
            var query = session.getCriteriaBuilder().createQuery(type);
            return session.createQuery(query.select(query.from(type))).getResultList();
        });
    }

    long number(String sql, Object... parameters) {
        return database.queryLong(sql, parameters);
    }

    @Override
    public void close() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
        int leaked = pool.getHikariPoolMXBean().getActiveConnections();
        factory.close();
        database.close();
        assertThat(leaked).as("connections still in use").isZero();
    }
}
