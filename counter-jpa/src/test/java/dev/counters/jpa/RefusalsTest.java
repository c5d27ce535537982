package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.MappingException;
import dev.counters.domain.MappingException.Problem;
import dev.counters.domain.Relation;
import dev.counters.jpa.RefusedEntities.AssignedLike;
import dev.counters.jpa.RefusedEntities.AuditedLike;
import dev.counters.jpa.RefusedEntities.AuditedProduct;
import dev.counters.jpa.RefusedEntities.CallbackLike;
import dev.counters.jpa.RefusedEntities.ComparedProduct;
import dev.counters.jpa.RefusedEntities.CustomLike;
import dev.counters.jpa.RefusedEntities.CustomProduct;
import dev.counters.jpa.RefusedEntities.FilteredProduct;
import dev.counters.jpa.RefusedEntities.FrozenProduct;
import dev.counters.jpa.RefusedEntities.HiddenLike;
import dev.counters.jpa.RefusedEntities.KeylessLike;
import dev.counters.jpa.RefusedEntities.PairedProduct;
import dev.counters.jpa.RefusedEntities.PlainLike;
import dev.counters.jpa.RefusedEntities.Post;
import dev.counters.jpa.RefusedEntities.QueriedProduct;
import dev.counters.jpa.RefusedEntities.ScaledProduct;
import dev.counters.jpa.RefusedEntities.ScrambledLike;
import dev.counters.jpa.RefusedEntities.SplitProduct;
import dev.counters.jpa.RefusedEntities.SpreadProduct;
import dev.counters.jpa.RefusedEntities.TwiceMappedProduct;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What cannot be honoured stops start-up, with a fix. */
class RefusalsTest {
    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final Amount<Long> STOCK = Amount.named("stock", Long.class);

    private static Unit unit;

    @BeforeAll
    static void open() {
        Map<String, Object> settings = new HashMap<>(Unit.CACHED);
        settings.put("hibernate.integration.envers.enabled", true);
        settings.put("hibernate.cache.region_prefix", "refusals");
        unit = new Unit(DevServer.H2, RefusedEntities.class, settings);
    }

    @AfterAll
    static void close() throws Exception {
        unit.close();
    }

    static Stream<Arguments> relations() {
        return Stream.of(
                link(
                        PlainLike.class,
                        r -> r.targetCount("likeCount"),
                        "no entity for it",
                        ".target(\"postId\", TheEntity.class)"),
                link(PlainLike.class, r -> r.version("version"), "no count that it could guard", "drop the version"),
                link(PlainLike.class, r -> r.ignore("memberId"), "two meanings", "Name it once"),
                link(KeylessLike.class, r -> {}, "unique", "unique"),
                link(AssignedLike.class, r -> {}, "AssignedLike.id is not in the mapping", ".fill(\"id\", supplier)"),
                link(
                        CallbackLike.class,
                        r -> r.ignore("deleted"),
                        "CallbackLike.createdAt is not in the mapping",
                        ".fillNow(\"createdAt\")"),
                link(
                        CallbackLike.class,
                        r -> r.fillNow("createdAt"),
                        "CallbackLike.deleted is not in the mapping",
                        ".state(\"deleted\", on, off)"),
                link(CallbackLike.class, r -> r.fillNow("deleted"), "cannot hold the time", "date and time type"),
                link(
                        CallbackLike.class,
                        r -> r.constant("createdAt", true),
                        "cannot hold the Boolean 'true'",
                        "Instant"),
                link(HiddenLike.class, r -> r.ignore("hidden"), "HiddenLike has @SQLDelete", ".state("),
                link(HiddenLike.class, r -> r.ignore("hidden"), "HiddenLike has an @SQLRestriction", ".state("),
                link(CustomLike.class, r -> {}, "CustomLike has @SQLInsert", "Remove @SQLInsert"),
                link(CustomLike.class, r -> {}, "CustomLike has a filter", ".constant(..)"),
                link(AuditedLike.class, r -> {}, "AuditedLike is audited", "Remove @Audited"),
                link(ScrambledLike.class, r -> {}, "converter that changes ids", "Remove the converter"),
                link(SpreadProduct.class, r -> {}, "subclasses with a table each", "no subclass"),
                link(String.class, r -> {}, "java.lang.String is not an entity", "@Entity"),
                relation(r -> r.actor("memberId"), "lacks entity(..) or collection(..)", "Add .entity(..)"),
                relation(r -> r.entity(PlainLike.class).actor("memberId"), "lacks target(..)", "Add .target(..)"),
                relation(
                        r -> r.entity(PlainLike.class).actor("member_id").target("postId"),
                        "no attribute 'member_id'",
                        "memberId, postId"),
                relation(r -> r.collection(Post.class, "ranked"), "keeps an order", "Make it a Set"),
                relation(r -> r.collection(Post.class, "visible"), "@SQLJoinTableRestriction", "Remove"),
                relation(r -> r.collection(Post.class, "replies"), "is not a @ManyToMany", ".entity(..)"),
                relation(r -> r.collection(Post.class, "id"), "no collection 'id'", "ranked"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("relations")
    void aRelationIsRefusedWithItsFix(Consumer<EntityRelationBuilder> mapping, String fault, String fix) {
        assertReported(problemsOf(builder -> builder.relation(LIKES, mapping)), fault, fix);
    }

    static Stream<Arguments> amounts() {
        return Stream.of(
                arguments(Post.class, "likeCount", "Post.likeCount is updatable", "@Column(updatable = false)"),
                arguments(Post.class, "doubled", "Post.doubled is read through SQL of its own", "@Formula"),
                arguments(
                        TwiceMappedProduct.class, "quantity", "ProductForm.quantity is updatable", "updatable = false"),
                arguments(AuditedProduct.class, "quantity", "AuditedProduct.quantity is audited", "@NotAudited"),
                arguments(FilteredProduct.class, "quantity", "FilteredProduct has a @Filter", ".where(\"1 = 1\")"),
                arguments(CustomProduct.class, "quantity", "CustomProduct has @SQLUpdate", "Remove @SQLUpdate"),
                arguments(FrozenProduct.class, "quantity", "cached as read-only", "READ_WRITE"),
                arguments(FrozenProduct.class, "id", "is an id or an association", "attribute of its own"),
                arguments(ComparedProduct.class, "quantity", "compared on every save", "excluded = true"),
                arguments(SplitProduct.class, "quantity", "is in the table split_stock", "@SecondaryTable"),
                arguments(ScaledProduct.class, "quantity", "read through SQL of its own", "@ColumnTransformer"),
                arguments(PairedProduct.class, "quantity", "its id is not one plain value", "one @Id"),
                arguments(QueriedProduct.class, "quantity", "mapped to a query", "the table itself"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("amounts")
    void anAmountIsRefusedWithItsFix(Class<?> entity, String attribute, String fault, String fix) {
        assertReported(
                problemsOf(
                        builder -> builder.amount(STOCK, a -> a.entity(entity).value(attribute))),
                fault,
                fix);
    }

    @Test
    void theFixesForAuditsFiltersAndHiddenRowsAreAccepted() {
        JpaCounterPort port = unit.port(builder -> builder.amount(
                        STOCK,
                        a -> a.entity(FilteredProduct.class).value("quantity").where("1 = 1"))
                .amount(
                        Amount.named("views", Long.class),
                        a -> a.entity(AuditedProduct.class).value("views"))
                .relation(
                        LIKES,
                        r -> r.entity(HiddenLike.class)
                                .actor("memberId")
                                .target("postId")
                                .state("hidden", false, true)));

        assertThat(unit.counters(port).relation(LIKES).add(1L, 1L).value()).isOne();
    }

    @Test
    void problemsOfEntitiesAndOfTheSchemaAreReportedTogetherAndOnce() {
        List<Problem> problems = problemsOf(builder -> builder.relation(
                        LIKES,
                        r -> r.entity(KeylessLike.class)
                                .actor("memberId")
                                .target("postId", Post.class)
                                .targetCount("likeCount"))
                .relation(
                        Relation.bookmarks(Long.class, Long.class),
                        r -> r.entity(CallbackLike.class).actor("memberId").target("postId"))
                .amount(STOCK, a -> a.entity(FrozenProduct.class).value("qty")));

        assertThat(problems).hasSize(5);
        assertReported(problems, "unique", "unique");
        assertReported(problems, "Post.likeCount is updatable", "updatable = false");
        assertReported(problems, "CallbackLike.createdAt", "fillNow");
        assertReported(problems, "CallbackLike.deleted", "state");
        assertReported(problems, "no attribute 'qty'", "quantity");
    }

    @Test
    void aWordThatIsRepeatedOrBlankIsAnErrorAtOnce() {
        JpaCounterPort.Builder builder = JpaCounterPort.builder(unit.factory);

        assertThatThrownBy(
                        () -> builder.relation(LIKES, r -> r.actor("memberId").actor("postId")))
                .hasMessageContaining("says actor(..) twice");
        assertThatThrownBy(() -> builder.amount(STOCK, a -> a.value(" ")))
                .hasMessageContaining("gives value(..) a null or blank");
    }

    @Test
    void jtaIsRefused() {
        try (SessionFactory jta = Unit.factory(
                unit.pool,
                ContractEntities.class,
                Map.of(
                        "hibernate.transaction.coordinator_class",
                        "jta",
                        "hibernate.dialect",
                        "org.hibernate.dialect.H2Dialect",
                        "hibernate.boot.allow_jdbc_metadata_access",
                        false))) {
            assertThatThrownBy(() -> JpaCounterPort.builder(jta).build())
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("RESOURCE_LOCAL");
        }
    }

    @Test
    void aTenantIdWithNoResolverIsRefused() {
        try (SessionFactory tenants = Unit.factory(unit.pool, TenantsTest.class, Map.of())) {
            assertThatThrownBy(() -> JpaCounterPort.builder(tenants)
                            .amount(STOCK, a -> a.entity(TenantsTest.Post.class).value("views"))
                            .build())
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("hibernate.tenant_identifier_resolver");
        }
    }

    private static Arguments link(Class<?> link, Consumer<EntityRelationBuilder> more, String fault, String fix) {
        return relation(r -> more.accept(r.entity(link).actor("memberId").target("postId")), fault, fix);
    }

    private static Arguments relation(Consumer<EntityRelationBuilder> mapping, String fault, String fix) {
        return arguments(mapping, fault, fix);
    }

    private static List<Problem> problemsOf(Consumer<JpaCounterPort.Builder> mapping) {
        return assertThatExceptionOfType(MappingException.class)
                .isThrownBy(() -> unit.port(mapping))
                .actual()
                .problems();
    }

    private static void assertReported(List<Problem> problems, String fault, String fix) {
        assertThat(problems).anySatisfy(problem -> {
            assertThat(problem.description()).contains(fault);
            assertThat(problem.fix()).containsIgnoringCase(fix);
        });
    }
}
