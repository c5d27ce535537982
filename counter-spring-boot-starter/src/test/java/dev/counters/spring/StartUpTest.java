package dev.counters.spring;

import static dev.counters.spring.fixture.Blog.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.counters.Counters;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.MappingException;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.Stack;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.task.AsyncTaskExecutor;
import org.springframework.orm.jpa.AbstractEntityManagerFactoryBean;

/** How an application starts, fails to start and stops. */
@ExtendWith(OutputCaptureExtension.class)
class StartUpTest {

    @ParameterizedTest
    @CsvSource({
        "JDBC, spring.flyway.enabled=true, spring.flyway.locations=classpath:blog",
        "MYBATIS, spring.liquibase.enabled=true, spring.liquibase.change-log=classpath:blog/V1__blog.sql",
        "JDBC_UNDER_JPA, spring.jpa.hibernate.ddl-auto=create, spring.jpa.show-sql=false"
    })
    void theSchemaIsCheckedAfterItIsMade(Stack stack, String tool, String setting) {
        try (DevDatabase database = DevServer.H2.newDatabase();
                var context = stack.on(database)
                        .sources(NeedsCounters.class, SlowHibernate.class)
                        .run("--" + tool, "--" + setting)) {
            database.execute("insert into member values (1)", "insert into post (id, like_count) values (1, 0)");

            context.getBean(Counters.class).relation(LIKES).add(1L, 1L);

            assertThat(Blog.storedLikes(database, 1)).isEqualTo(1);
            assertThat(context.getBeansOfType(CountersEndpoint.class))
                    .as("exposed by default")
                    .isEmpty();
        }
    }

    @Test
    void aBadSchemaStopsTheApplicationAndPrintsTheFix(CapturedOutput output) {
        try (DevDatabase database = Blog.newDatabase(DevServer.POSTGRESQL)) {
            database.execute("alter table post_like drop constraint one_like");

            assertThatThrownBy(() -> Stack.JDBC.on(database).run()).hasRootCauseInstanceOf(MappingException.class);
        }

        assertThat(output.getAll().toLowerCase(Locale.ROOT))
                .containsSubsequence("failed to start", "1. ", "post_like", "action:", "1. ", "unique");
    }

    @Test
    void anApplicationWithNoMappingIsToldWhatToDeclare(CapturedOutput output) {
        var application = new SpringApplicationBuilder(CountersAutoConfiguration.class, NeedsCounters.class)
                .web(WebApplicationType.NONE);

        assertThatThrownBy(application::run).hasRootCauseInstanceOf(NoSuchBeanDefinitionException.class);
        assertThat(output).contains("Declare a JpaCounterMapping bean");
    }

    @Test
    void shutdownWritesWhatWasQueuedBeforeThePoolCloses() throws SQLException {
        try (DevDatabase database = Blog.newDatabase(DevServer.POSTGRESQL);
                Connection blocker = database.connect()) {
            var context = Stack.JDBC.on(database).run("--counters.timeout=60s");
            Counters counters = context.getBean(Counters.class);
            blocker.setAutoCommit(false);
            blocker.createStatement().execute("select * from post for update");
            LongStream.rangeClosed(1, 200).forEach(member -> counters.submit(Change.add(LIKES, member, 1L)));

            CompletableFuture<Void> closed = CompletableFuture.runAsync(context::close);
            await().until(() -> counters.submit(Change.add(LIKES, 1L, 1L)).isCompletedExceptionally());
            blocker.rollback();
            closed.join();

            assertThat(Blog.storedLikes(database, 1)).isEqualTo(200);
        }
    }

    /** Starts Hibernate in the background, and as late as that can be: when someone waits for it. */
    static class SlowHibernate implements BeanPostProcessor, AsyncTaskExecutor {

        @Override
        public Object postProcessBeforeInitialization(Object bean, String name) {
            if (bean instanceof AbstractEntityManagerFactoryBean factory) {
                factory.setBootstrapExecutor(this);
            }
            return bean;
        }

        @Override
        public <T> Future<T> submit(Callable<T> start) {
            return new FutureTask<>(start) {
                @Override
                public T get() throws InterruptedException, ExecutionException {
                    run();
                    return super.get();
                }
            };
        }

        @Override
        public void execute(Runnable task) {
            task.run();
        }
    }

    record NeedsCounters(Counters counters) {}
}
