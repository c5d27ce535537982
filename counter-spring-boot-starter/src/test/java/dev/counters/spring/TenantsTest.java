package dev.counters.spring;

import static dev.counters.spring.fixture.Blog.LIKES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.port.CallContext;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.Callers;
import dev.counters.spring.fixture.Mappings;
import dev.counters.spring.fixture.Post;
import dev.counters.spring.fixture.Stack;
import jakarta.persistence.EntityManagerFactory;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.hibernate.context.spi.CurrentTenantIdentifierResolver;
import org.hibernate.engine.jdbc.connections.spi.AbstractDataSourceBasedMultiTenantConnectionProviderImpl;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import org.springframework.orm.jpa.support.OpenEntityManagerInViewInterceptor;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.context.request.ServletWebRequest;

/** Two tenants with the same ids, each in a database of its own. */
class TenantsTest {

    private static final ThreadLocal<String> TENANT = ThreadLocal.withInitial(() -> "north");
    private static final Map<String, DevDatabase> DATABASES = new HashMap<>();
    private static final Map<String, DataSource> POOLS = new HashMap<>();

    @BeforeAll
    static void createDatabases() {
        for (String tenant : List.of("north", "south")) {
            DATABASES.put(tenant, Blog.newDatabase(DevServer.POSTGRESQL));
            POOLS.put(tenant, DATABASES.get(tenant).pool(4));
        }
    }

    @AfterEach
    void reset() {
        DATABASES.values().forEach(Blog::reset);
    }

    @AfterAll
    static void dropDatabases() {
        DATABASES.values().forEach(DevDatabase::close);
    }

    @Nested
    class RoutedJpa extends Rules {
        RoutedJpa() {
            super(Stack.JPA, Routing.class);
        }
    }

    @Nested
    class RoutedJdbcWithACallContext extends Rules {
        RoutedJdbcWithACallContext() {
            super(Stack.JDBC_UNDER_JPA, Routing.class, TenantContext.class);
        }

        @Test
        void theEndpointRepairsOnlyTheContextThatItIsGiven() {
            DATABASES.values().forEach(database -> database.execute("update post set like_count = 7 where id = 1"));

            context.getBean(CountersEndpoint.class).repair("likes", "south", null, null);

            assertThat(stored("south", 1)).isZero();
            assertThat(DATABASES.get("north").queryLong("select sum(like_count) from post"))
                    .isEqualTo(7);
        }
    }

    @Nested
    class RoutedMyBatis extends Rules {
        RoutedMyBatis() {
            super(Stack.MYBATIS, Routing.class);
        }
    }

    @Nested
    class HibernateTenants extends Rules {
        HibernateTenants() {
            super(Stack.JPA, MultiTenancy.class);
        }
    }

    @Nested
    class HibernateTenantsWithACallContext extends Rules {
        HibernateTenantsWithACallContext() {
            super(Stack.JPA, MultiTenancy.class, TenantContext.class);
        }
    }

    @Test
    void withNoDefaultTenantOnceKeysAndDeferredCountsStayInTheirOwn() {
        JdbcCounterMapping deferred = b -> b.createTables().relation(LIKES, r -> Mappings.likeTable(r.deferred()));

        as(
                "",
                () -> new ApplicationContextRunner()
                        .withConfiguration(AutoConfigurations.of(CountersAutoConfiguration.class))
                        .withBean(Routing.class)
                        .withBean(TenantContext.class)
                        .withBean(JdbcCounterMapping.class, () -> deferred)
                        .run(context -> {
                            Counters counters = context.getBean(Counters.class);
                            as(
                                    "north",
                                    () -> counters.apply(ChangeSet.of(Change.add(LIKES, 1L, 1L))
                                            .once("same")));
                            as(
                                    "south",
                                    () -> counters.apply(ChangeSet.of(Change.add(LIKES, 1L, 2L))
                                            .once("same")));
                        }));

        assertThat(List.of(stored("north", 1), stored("north", 2))).containsExactly(1L, 0L);
        assertThat(List.of(stored("south", 1), stored("south", 2))).containsExactly(0L, 1L);
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Rules {

        private final Stack stack;
        private final Class<?>[] tenancy;
        ConfigurableApplicationContext context;
        private RelationCounter<Long, Long> likes;
        private TransactionTemplate transactions;

        Rules(Stack stack, Class<?>... tenancy) {
            this.stack = stack;
            this.tenancy = tenancy;
        }

        @BeforeAll
        void start() {
            context = stack.on(DATABASES.get("north"))
                    .sources(tenancy)
                    .run("--management.endpoints.web.exposure.include=counters");
            likes = context.getBean(Counters.class).relation(LIKES);
            transactions = context.getBean(TransactionTemplate.class);
        }

        @AfterAll
        void stop() {
            context.close();
        }

        @Test
        void concurrentRequestsThatHoldTheirPoolsWriteOnlyToTheirOwnTenant() {
            Callers.together(
                    32,
                    member -> as(
                            member % 4 == 0 ? "south" : "north",
                            () -> inView(() -> {
                                likes.add(member, 1L);
                                transactions.executeWithoutResult(status -> likes.add(member, 2L));
                            })));

            assertThat(List.of(stored("south", 1), stored("south", 2))).containsOnly(8L);
            assertThat(List.of(stored("north", 1), stored("north", 2))).containsOnly(24L);
            assertThat(DATABASES.get("south").queryLong("select sum(member_id % 4) from post_like"))
                    .isZero();
        }

        @Test
        void aRequestThatChangesTenantDoesNotUseTheConnectionThatItHeld() {
            inView(() -> as("south", () -> {
                likes.add(1L, 1L);
                assertThat(likes.count(1L)).isEqualTo(1);
            }));

            assertThat(stored("south", 1)).isEqualTo(1);
            assertThat(stored("north", 1)).isZero();
        }

        @Test
        void aListenerThatChangesTenantDoesNotUseTheConnectionOfTheTransaction() {
            transactions.executeWithoutResult(status -> Callers.afterCommit(() -> as("south", () -> {
                likes.add(1L, 1L);
                assertThat(likes.count(1L)).isEqualTo(1);
            })));

            assertThat(stored("south", 1)).isEqualTo(1);
            assertThat(stored("north", 1)).isZero();
        }

        /** Runs work in Spring's open-in-view interceptor, after a read that makes its session hold a connection. */
        private void inView(Runnable work) {
            if (!stack.hasHibernate()) {
                work.run();
                return;
            }
            EntityManagerFactory factory = context.getBean(EntityManagerFactory.class);
            var view = new OpenEntityManagerInViewInterceptor();
            var request = new ServletWebRequest(new MockHttpServletRequest());
            view.setEntityManagerFactory(factory);
            view.preHandle(request);
            try {
                SharedEntityManagerCreator.createSharedEntityManager(factory).find(Post.class, 3L);
                work.run();
            } finally {
                view.afterCompletion(request, null);
            }
        }
    }

    private static long stored(String tenant, long post) {
        return Blog.storedLikes(DATABASES.get(tenant), post);
    }

    private static void as(String tenant, Runnable work) {
        new TenantContext().call(tenant, () -> {
            work.run();
            return true;
        });
    }

    static class TenantContext implements CallContext {

        @Override
        public String current() {
            return TENANT.get();
        }

        @Override
        public <T> T call(String name, Supplier<T> work) {
            String before = TENANT.get();
            TENANT.set(name);
            try {
                return work.get();
            } finally {
                TENANT.set(before);
            }
        }

        @Override
        public Collection<String> all() {
            return List.of("north", "south");
        }
    }

    static class Routing extends AbstractRoutingDataSource {

        Routing() {
            setTargetDataSources(new HashMap<>(POOLS));
        }

        @Override
        protected Object determineCurrentLookupKey() {
            return TENANT.get();
        }
    }

    static class MultiTenancy {

        /** Hibernate makes both by name, which spares the test a customizer whose package differs between Boot lines. */
        @Bean
        static BeanFactoryPostProcessor hibernateSettings(ConfigurableEnvironment environment) {
            String prefix = "spring.jpa.properties.hibernate.";
            return beans -> TestPropertyValues.of(
                            prefix + "tenant_identifier_resolver=" + Resolver.class.getName(),
                            prefix + "multi_tenant_connection_provider=" + Connections.class.getName())
                    .applyTo(environment);
        }
    }

    public static class Resolver implements CurrentTenantIdentifierResolver<String> {

        @Override
        public String resolveCurrentTenantIdentifier() {
            return TENANT.get();
        }

        @Override
        public boolean validateExistingCurrentSessions() {
            return false;
        }
    }

    public static class Connections extends AbstractDataSourceBasedMultiTenantConnectionProviderImpl<String> {

        private static final long serialVersionUID = 1L;

        @Override
        protected DataSource selectAnyDataSource() {
            return POOLS.get("north");
        }

        @Override
        protected DataSource selectDataSource(String tenant) {
            return POOLS.get(tenant);
        }
    }
}
