package dev.counters.spring;

import dev.counters.mybatis.MyBatisCounterPort;

/** A bean that maps counters onto tables, and chooses the MyBatis adapter on the primary {@code SqlSessionFactory}. */
@FunctionalInterface
public interface MyBatisCounterMapping {

    /** Adds counters to the builder that all such beans share. What is set here wins over the properties. */
    void configure(MyBatisCounterPort.Builder builder);
}
