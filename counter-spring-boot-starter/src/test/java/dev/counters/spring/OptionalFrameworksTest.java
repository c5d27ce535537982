package dev.counters.spring;

import static dev.counters.spring.fixture.Blog.LIKES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.Mappings;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.ClassUtils;

/** Starts applications in class loaders that really lack the frameworks that they do not use. */
class OptionalFrameworksTest {

    private static final String NEVER_NEEDED = "redisson|micrometer-core|micrometer-jakarta|boot-micrometer|actuator"
            + "|boot-health|flyway|liquibase|tomcat|spring-web|boot-web|boot-servlet|boot-http|boot-jackson";
    private static final String JPA = "hibernate|persistence-api|spring-orm|jpa|spring-data|boot-data|transaction-api";

    @ParameterizedTest
    @CsvSource({"OnJdbc, mybatis|" + JPA, "OnMyBatis, " + JPA})
    void anAdapterNeedsOnlyItsOwnFramework(String mapping, String unused) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        try (DevDatabase database = Blog.newDatabase(DevServer.H2);
                URLClassLoader loader = without(Pattern.compile(NEVER_NEEDED + "|" + unused))) {
            assertThat(ClassUtils.isPresent("jakarta.persistence.EntityManager", loader))
                    .isFalse();
            thread.setContextClassLoader(loader);

            loader.loadClass(Application.class.getName())
                    .getMethod("like", String.class, String.class)
                    .invoke(null, mapping, database.url());

            assertThat(Blog.storedLikes(database, 1)).isEqualTo(2);
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    /** H2 is shared with the test, which reads the same database in memory. */
    private static URLClassLoader without(Pattern jars) throws IOException {
        List<URL> kept = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            File file = new File(entry);
            if (file.getName().startsWith("counter-")
                    || !jars.matcher(file.getName()).find()) {
                kept.add(file.toURI().toURL());
            }
        }
        return new URLClassLoader(kept.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.startsWith("org.h2.") ? Class.forName(name) : super.findClass(name);
            }
        };
    }

    public static class Application {

        public static void like(String mapping, String url) throws ClassNotFoundException {
            try (var context = new SpringApplicationBuilder(
                            Blog.class, Class.forName(Mappings.class.getName() + "$" + mapping))
                    .registerShutdownHook(false)
                    .run("--spring.datasource.url=" + url)) {
                RelationCounter<Long, Long> likes =
                        context.getBean(Counters.class).relation(LIKES);
                likes.add(1L, 1L);
                context.getBean(TransactionTemplate.class).executeWithoutResult(status -> likes.add(2L, 1L));
            }
        }
    }
}
