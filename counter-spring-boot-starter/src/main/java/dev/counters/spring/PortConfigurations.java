package dev.counters.spring;

import dev.counters.domain.MappingException;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.mapping.PortBuilder;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jpa.JpaCounterPort;
import dev.counters.mybatis.MyBatisCounterPort;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.spring.internal.transaction.JdbcTransactions;
import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import javax.sql.DataSource;
import org.apache.ibatis.session.SqlSessionFactory;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** One configuration for each adapter, chosen by the type of the mapping beans. */
final class PortConfigurations {

    private static final List<Class<?>> MAPPING_TYPES =
            List.of(JpaCounterMapping.class, MyBatisCounterMapping.class, JdbcCounterMapping.class);

    private PortConfigurations() {}

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnClass(EntityManagerFactory.class)
    @ConditionalOnBean({JpaCounterMapping.class, EntityManagerFactory.class})
    @ConditionalOnMissingBean(CounterPort.class)
    static class Jpa {

        @Bean
        JpaCounterPort counterPort(
                EntityManagerFactory factory, List<JpaCounterMapping> mappings, ListableBeanFactory beans) {
            JpaCounterPort.Builder builder = prepared(JpaCounterPort.builder(factory), beans);
            mappings.forEach(mapping -> mapping.configure(builder));
            return builder.build();
        }
    }

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnClass(SqlSessionFactory.class)
    @ConditionalOnBean({MyBatisCounterMapping.class, SqlSessionFactory.class})
    @ConditionalOnMissingBean(CounterPort.class)
    static class MyBatis {

        @Bean
        MyBatisCounterPort counterPort(
                SqlSessionFactory factory, List<MyBatisCounterMapping> mappings, ListableBeanFactory beans) {
            MyBatisCounterPort.Builder builder = prepared(MyBatisCounterPort.builder(factory), beans);
            mappings.forEach(mapping -> mapping.configure(builder));
            return builder.build();
        }
    }

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnBean({JdbcCounterMapping.class, DataSource.class})
    @ConditionalOnMissingBean(CounterPort.class)
    static class Jdbc {

        @Bean
        JdbcCounterPort counterPort(
                DataSource dataSource, List<JdbcCounterMapping> mappings, ListableBeanFactory beans) {
            JdbcCounterPort.Builder builder =
                    prepared(JdbcCounterPort.builder(JdbcTransactions.target(dataSource)), beans);
            mappings.forEach(mapping -> mapping.configure(builder));
            return builder.build();
        }
    }

    private static <B extends PortBuilder<B>> B prepared(B builder, ListableBeanFactory beans) {
        requireOneMappingType(beans);
        CountersProperties properties = beans.getBean(CountersProperties.class);
        Strategy strategy = properties.getStrategy();
        if (strategy != null) {
            builder.strategy(strategy);
        }
        if (properties.isCreateTables()) {
            builder.createTables();
        }
        beans.getBeanProvider(CallContext.class).ifAvailable(builder::callContext);
        return builder.onceRetention(properties.getOnceRetention());
    }

    private static void requireOneMappingType(ListableBeanFactory beans) {
        List<String> found = MAPPING_TYPES.stream()
                .filter(type -> beans.getBeanNamesForType(type).length > 0)
                .map(type -> type.getSimpleName() + " " + List.of(beans.getBeanNamesForType(type)))
                .toList();
        if (found.size() > 1) {
            throw new MappingException(
                    "The mapping beans choose more than one adapter: " + String.join(", ", found),
                    "Give them all one type. JdbcCounterMapping can map any table, and joins JPA and MyBatis "
                            + "transactions too");
        }
    }
}
