package dev.counters.spring;

import dev.counters.port.CounterPort;
import java.util.Set;
import org.springframework.boot.sql.init.dependency.AbstractBeansOfTypeDependsOnDatabaseInitializationDetector;

/** Holds the schema check of every port bean back until Flyway, Liquibase and {@code schema.sql} have run. */
class CounterPortDependsOnDatabaseDetector extends AbstractBeansOfTypeDependsOnDatabaseInitializationDetector {

    @Override
    protected Set<Class<?>> getDependsOnDatabaseInitializationBeanTypes() {
        return Set.of(CounterPort.class);
    }
}
