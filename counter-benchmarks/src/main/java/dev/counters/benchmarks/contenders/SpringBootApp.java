package dev.counters.benchmarks.contenders;

import dev.counters.Counters;
import dev.counters.recipes.EntityIds;
import dev.counters.recipes.entities.Post;
import dev.counters.spring.JpaCounterMapping;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.sql.DataSource;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.AutoConfigurationPackages;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.transaction.support.TransactionTemplate;

/** A Spring Boot application on JPA and the starter, with metrics on. */
@EnableAutoConfiguration
final class SpringBootApp {

    private SpringBootApp() {}

    static Library start(DataSource pool, Adapters adapters) {
        SpringApplication application = new SpringApplication(SpringBootApp.class);
        application.setBannerMode(Banner.Mode.OFF);
        application.setRegisterShutdownHook(false);
        application.setDefaultProperties(properties(adapters));
        application.addInitializers((GenericApplicationContext context) -> register(context, pool, adapters));
        ConfigurableApplicationContext context = application.run();

        Counters counters = context.getBean(Counters.class);
        TransactionTemplate template = context.getBean(TransactionTemplate.class);
        return new Library(
                counters,
                work -> Objects.requireNonNull(template.execute(status -> work.test(counters))),
                context::close);
    }

    private static Map<String, Object> properties(Adapters adapters) {
        Map<String, Object> properties = new HashMap<>();
        properties.put("spring.data.jpa.repositories.enabled", false);
        properties.put("counters.redis.enabled", adapters.variant() == Variant.REDIS_LOCKS);
        EntityIds.settings(adapters.ids())
                .forEach((name, value) -> properties.put("spring.jpa.properties." + name, value));
        return properties;
    }

    /** What is shared with other contenders is registered as an instance, so that Spring does not close it. */
    private static void register(GenericApplicationContext context, DataSource pool, Adapters adapters) {
        AutoConfigurationPackages.register(context, Post.class.getPackageName());
        context.getBeanFactory().registerSingleton("dataSource", pool);
        if (adapters.variant() == Variant.REDIS_LOCKS) {
            context.getBeanFactory()
                    .registerSingleton("redisson", adapters.redisson().get());
        }
        context.registerBean(MeterRegistry.class, () -> new SimpleMeterRegistry());
        context.registerBean(
                JpaCounterMapping.class, () -> builder -> adapters.configure(adapters.mapEntities(builder)));
    }
}
