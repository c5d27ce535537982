package dev.counters.jdbc.engine;

import static dev.counters.jdbc.engine.Shop.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.RelationCounter;
import dev.counters.devservers.DevServer;
import dev.counters.domain.MappingException;
import dev.counters.domain.RefusedException;
import dev.counters.jdbc.JdbcCounterPort;
import java.lang.reflect.Proxy;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** Tenants that each have a database of their own. */
class TenantSchemasTest {

    private final Tenants tenants = new Tenants();

    @Test
    void aFaultInAnyTenantsSchemaIsRefusedWithThatTenantsName() throws Exception {
        try (Shop first = new Shop(DevServer.POSTGRESQL);
                Shop second = new Shop(DevServer.POSTGRESQL)) {
            second.database.execute("alter table post_like drop constraint post_like_pkey");

            assertThatThrownBy(mapping(first, second).callContext(tenants)::build)
                    .isInstanceOf(MappingException.class)
                    .hasMessageContainingAll("Tenant ACME", "add unique");
        }
    }

    @Test
    void theForeignKeysOfTenantsThatNothingNamesAreNotReliedOn() throws Exception {
        try (Shop first = new Shop(DevServer.MARIADB);
                Shop second = new Shop(DevServer.MARIADB)) {
            second.database.execute("alter table post_like drop foreign key post_like_ibfk_1");
            RelationCounter<Long, Long> likes =
                    first.counters(first.port(mapping(first, second))).relation(LIKES);

            assertThatThrownBy(() -> tenants.call("ACME", () -> likes.add(6L, 1L)))
                    .isInstanceOf(RefusedException.class);
            assertThat(second.rows("post_like")).isZero();
        }
    }

    @Test
    void tenantsMayDifferOnlyInWhatNoStatementDependsOn() throws Exception {
        try (Shop first = new Shop(DevServer.POSTGRESQL);
                Shop second = new Shop(DevServer.POSTGRESQL)) {
            second.database.execute("alter index post_like_pkey rename to one_like_each");
            mapping(first, second).callContext(tenants).build().close();

            second.database.execute("alter table post alter column like_cnt type smallint");

            assertThatThrownBy(mapping(first, second).callContext(tenants)::build)
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("tenants acme and ACME differ");
        }
    }

    private JdbcCounterPort.Builder mapping(Shop first, Shop second) {
        DataSource routing = (DataSource) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {DataSource.class},
                (proxy, method, arguments) ->
                        method.invoke(tenants.current().equals("ACME") ? second.pool : first.pool, arguments));
        return JdbcCounterPort.builder(routing)
                .relation(
                        LIKES,
                        r -> r.table("post_like")
                                .actor("person_id", "person")
                                .target("post_id", "post")
                                .targetCount("like_cnt"));
    }
}
