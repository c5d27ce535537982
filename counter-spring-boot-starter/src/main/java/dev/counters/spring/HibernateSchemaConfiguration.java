package dev.counters.spring;

import dev.counters.port.CounterPort;
import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.autoconfigure.AbstractDependsOnBeanFactoryPostProcessor;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Holds the schema check back until {@code ddl-auto} has run, whichever adapter is in use. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(EntityManagerFactory.class)
@ConditionalOnBean({CounterPort.class, EntityManagerFactory.class})
class HibernateSchemaConfiguration {

    private static final String SCHEMA_READY = "counterHibernateSchema";

    @Bean
    static BeanFactoryPostProcessor counterPortAwaitsHibernate() {
        return new AbstractDependsOnBeanFactoryPostProcessor(CounterPort.class, SCHEMA_READY) {};
    }

    /** A factory that starts in the background blocks its first use until it has started. */
    @Bean(SCHEMA_READY)
    InitializingBean counterHibernateSchema(List<EntityManagerFactory> factories) {
        return () -> factories.forEach(EntityManagerFactory::getMetamodel);
    }
}
