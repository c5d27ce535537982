package dev.counters.examples.support;

import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Points an application at a new, empty database on an embedded PostgreSQL. In a copy of an example, leave this out
 * and set {@code spring.datasource.url}.
 */
@Configuration(proxyBeanMethods = false)
public class EmbeddedDatabase {

    @Bean
    DevDatabase database() {
        return DevServer.POSTGRESQL.newDatabase();
    }

    @Bean
    JdbcConnectionDetails connectionDetails(DevDatabase database) {
        return new JdbcConnectionDetails() {
            @Override
            public String getJdbcUrl() {
                return database.url();
            }

            @Override
            public String getUsername() {
                return database.user();
            }

            @Override
            public String getPassword() {
                return database.password();
            }
        };
    }
}
