package dev.counters.spring;

import dev.counters.jpa.JpaCounterPort;

/** A bean that maps counters onto entities, and chooses the JPA adapter on the primary {@code EntityManagerFactory}. */
@FunctionalInterface
public interface JpaCounterMapping {

    /** Adds counters to the builder that all such beans share. What is set here wins over the properties. */
    void configure(JpaCounterPort.Builder builder);
}
