package dev.counters.jpa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.counters.devservers.DevServer;
import dev.counters.domain.Refusal;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** Tests that share one persistence unit, and that a nested class runs on each database. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnEveryDialect {
    static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);

    private final Supplier<Unit> opener;
    Unit unit;

    OnEveryDialect(DevServer server, Class<?> entities, Map<String, Object> settings) {
        this.opener = () -> new Unit(server, entities, settings);
    }

    @BeforeAll
    void open() {
        unit = opener.get();
    }

    @AfterAll
    void close() throws Exception {
        unit.close();
    }

    static void assertRefused(Refusal.Reason reason, Runnable call) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(call::run)
                .satisfies(refused -> assertThat(refused.reason()).isEqualTo(reason));
    }
}
