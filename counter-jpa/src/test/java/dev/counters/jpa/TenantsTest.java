package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.MappingException;
import dev.counters.domain.Outcome;
import dev.counters.domain.Page;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.Relation;
import dev.counters.port.CallContext;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToMany;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import jakarta.persistence.UniqueConstraint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.annotations.TenantId;
import org.hibernate.context.spi.CurrentTenantIdentifierResolver;
import org.hibernate.engine.jdbc.connections.spi.AbstractDataSourceBasedMultiTenantConnectionProviderImpl;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Tenants that share tables, told apart by {@code @TenantId}. */
class TenantsTest {
    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final Amount<Long> VIEWS = Amount.named("views", Long.class);
    private static final Tenants TENANTS = new Tenants();

    private static Unit unit;
    private static JpaCounterPort port;
    private static Counters counters;

    @Entity(name = "Post")
    static class Post {
        @Id
        @GeneratedValue
        Long id;

        @TenantId
        String tenant;

        @Column(updatable = false)
        long likeCount;

        @Column(updatable = false)
        long views;

        @ManyToMany
        Set<Post> related;
    }

    @Entity(name = "PostLike")
    @Table(uniqueConstraints = @UniqueConstraint(columnNames = {"member_id", "post_id"}))
    static class PostLike {
        @Id
        @GeneratedValue
        Long id;

        @TenantId
        String tenant;

        long memberId;

        @ManyToOne
        Post post;
    }

    static final class Tenants implements CurrentTenantIdentifierResolver<String>, CallContext {
        private final ThreadLocal<String> current = ThreadLocal.withInitial(() -> "nobody");

        @Override
        public String resolveCurrentTenantIdentifier() {
            return current();
        }

        @Override
        public boolean validateExistingCurrentSessions() {
            return false;
        }

        @Override
        public boolean isRoot(String tenant) {
            return "root".equals(tenant);
        }

        @Override
        public String current() {
            return current.get();
        }

        @Override
        public <T> T call(String name, Supplier<T> work) {
            String before = current();
            current.set(name);
            try {
                return work.get();
            } finally {
                current.set(before);
            }
        }

        @Override
        public Collection<String> all() {
            return List.of("acme", "zenith");
        }
    }

    @BeforeAll
    static void open() {
        unit = new Unit(
                DevServer.POSTGRESQL, TenantsTest.class, Map.of("hibernate.tenant_identifier_resolver", TENANTS));
        port = unit.port(builder -> mapped(builder).callContext(TENANTS).createTables());
        counters = unit.counters(port);
    }

    @AfterAll
    static void close() throws Exception {
        unit.close();
    }

    @Test
    void oneTenantCanNeitherReadNorChangeAnothersRows() {
        long post = postOf("acme");
        RelationCounter<Long, Long> likes = counters.relation(LIKES);
        TENANTS.call("acme", () -> likes.add(1L, post));

        TENANTS.call("zenith", () -> {
            OnEveryDialect.assertRefused(Reason.TARGET_MISSING, () -> likes.add(2L, post));
            OnEveryDialect.assertRefused(
                    Reason.TARGET_MISSING, () -> counters.amount(VIEWS).add(post, 1));
            assertThat(likes.count(post)).isZero();
            assertThat(likes.has(1L, post)).isFalse();
            assertThat(likes.actors(post, Page.first(5)).ids()).isEmpty();
            return likes.removeTarget(post);
        });

        assertThat(unit.number("select count(*) from post_like where post_id = ? and tenant = 'acme'", post))
                .isOne();
        assertThat(unit.number("select like_count + views from post where id = ?", post))
                .isOne();
    }

    @Test
    void batchedCallsAreWrittenForTheTenantThatMadeThem() {
        Map<String, Long> posts = Map.of("acme", postOf("acme"), "zenith", postOf("zenith"));
        List<CompletableFuture<Outcome>> calls = new ArrayList<>();

        LongStream.rangeClosed(1, 50)
                .forEach(member -> posts.forEach((tenant, post) ->
                        calls.add(TENANTS.call(tenant, () -> counters.submit(Change.add(LIKES, member, post))))));
        calls.forEach(CompletableFuture::join);

        posts.forEach((tenant, post) -> assertThat(
                        unit.number("select count(*) from post_like where post_id = ? and tenant = ?", post, tenant))
                .isEqualTo(50));
    }

    @Test
    void aJoinedCallIsForTheTenantOfItsSession() {
        long post = postOf("zenith");

        try (Session session =
                unit.factory.withOptions().tenantIdentifier((Object) "zenith").openSession()) {
            session.beginTransaction();
            counters.within(port.join(session)).relation(LIKES).add(1L, post);
            session.getTransaction().commit();
        }

        assertThat(unit.number("select count(*) from post_like where post_id = ? and tenant = 'zenith'", post))
                .isOne();
    }

    @Test
    void withoutACallContextCallsAreNotBatchedAndOnceKeysAreRefused() {
        JpaCounterPort plain = unit.port(TenantsTest::mapped);
        Counters unbatched = unit.counters(plain);
        long post = postOf("acme");

        assertThat(plain.callContext()).isEmpty();
        assertThat(TENANTS.call("acme", () -> unbatched.relation(LIKES).add(1L, post))
                        .value())
                .isOne();
        assertThatThrownBy(() ->
                        unbatched.apply(ChangeSet.of(Change.add(VIEWS, post, 1)).once("view-1")))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("allContext");
    }

    @Test
    void theRootTenantIsToldToNameTheOwnerInsteadOfReadingZero() {
        long post = postOf("acme");

        assertThatThrownBy(() ->
                        TENANTS.call("root", () -> counters.relation(LIKES).count(post)))
                .hasMessageContaining("make the call as the tenant that owns them");
    }

    @Test
    void pairsWithNoTenantBetweenRowsThatHaveOneAreRefused() {
        assertThatThrownBy(() -> unit.relation(LIKES, r -> r.collection(Post.class, "related")))
                .hasMessageContaining("Post has a @TenantId and Post.related has none");
    }

    @Test
    void aResolverWithNoTenantAtStartUpNeedsACallContext() {
        assertThatThrownBy(() -> TENANTS.call(null, () -> unit.port(TenantsTest::mapped)))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("Add .callContext(..)");
        assertThat(TENANTS.call(null, () -> unit.port(builder -> mapped(builder).callContext(TENANTS)))
                        .callContext())
                .contains(TENANTS);
    }

    @Test
    void withADatabaseForEachTenantACallGoesToItsOwn() throws Exception {
        try (Unit acme = new Unit(DevServer.H2, ContractEntities.class);
                Unit zenith = new Unit(DevServer.H2, ContractEntities.class);
                SessionFactory factory = Unit.factory(
                        acme.pool,
                        ContractEntities.class,
                        Map.of(
                                "hibernate.tenant_identifier_resolver",
                                TENANTS,
                                "hibernate.multi_tenant_connection_provider",
                                new Databases(acme.pool, zenith.pool)));
                JpaCounterPort routed = JpaCounterPort.builder(factory)
                        .amount(
                                VIEWS,
                                a -> a.entity(ContractEntities.Product.class).value("quantity"))
                        .callContext(TENANTS)
                        .build();
                Counters batched = Counters.on(routed)) {
            Stream.of(acme, zenith)
                    .forEach(each -> each.database.execute("insert into product (id, quantity) values (1, 0)"));

            TENANTS.call("acme", () -> batched.submit(Change.add(VIEWS, 1L, 3))).join();
            TENANTS.call("zenith", () -> batched.submit(Change.add(VIEWS, 1L, 40)))
                    .join();

            assertThat(acme.number("select quantity from product")).isEqualTo(3);
            assertThat(zenith.number("select quantity from product")).isEqualTo(40);
        }
    }

    private static final class Databases extends AbstractDataSourceBasedMultiTenantConnectionProviderImpl<String> {
        private final DataSource acme;
        private final DataSource zenith;

        Databases(DataSource acme, DataSource zenith) {
            this.acme = acme;
            this.zenith = zenith;
        }

        @Override
        protected DataSource selectAnyDataSource() {
            return acme;
        }

        @Override
        protected DataSource selectDataSource(String tenant) {
            return tenant.equals("zenith") ? zenith : acme;
        }
    }

    private static JpaCounterPort.Builder mapped(JpaCounterPort.Builder builder) {
        return builder.relation(
                        LIKES,
                        r -> r.entity(PostLike.class)
                                .actor("memberId")
                                .target("post")
                                .targetCount("likeCount"))
                .amount(VIEWS, a -> a.entity(Post.class).value("views"));
    }

    private static long postOf(String tenant) {
        return TENANTS.call(tenant, () -> unit.persist(new Post()).id);
    }
}
