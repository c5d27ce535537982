package dev.counters.spring;

import dev.counters.jdbc.JdbcCounterPort;

/** A bean that maps counters onto tables, and chooses the JDBC adapter on the primary {@code DataSource}. */
@FunctionalInterface
public interface JdbcCounterMapping {

    /** Adds counters to the builder that all such beans share. What is set here wins over the properties. */
    void configure(JdbcCounterPort.Builder builder);
}
