package dev.counters.mybatis;

import static dev.counters.mybatis.Sessions.POST;
import static dev.counters.testkit.Domain.LIKES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.jdbc.fixture.ContractDatabase;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.ibatis.logging.LogFactory;
import org.apache.ibatis.logging.nologging.NoLoggingImpl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StatementLogTest {
    private static final List<String> LINES = new CopyOnWriteArrayList<>();

    /** MyBatis makes one for each logger's name. */
    public static final class Recording extends NoLoggingImpl {
        private final String name;

        public Recording(String name) {
            super(name);
            this.name = name;
        }

        @Override
        public boolean isDebugEnabled() {
            return name.startsWith("dev.counters.mybatis.MyBatisCounterPort.");
        }

        @Override
        public void debug(String line) {
            LINES.add(line);
        }
    }

    @AfterEach
    void stopRecording() {
        LogFactory.useSlf4jLogging();
    }

    @Test
    void statementsAndTheirParametersAreLoggedUnderThePortsName() {
        ContractDatabase tables = Sessions.seeded(DevServer.POSTGRESQL);
        LogFactory.useCustomLogging(Recording.class);

        try (MyBatisCounterPort port =
                        Sessions.mapped(Sessions.factory(tables.pool())).build();
                Counters counters = Counters.on(port)) {
            assertThat(counters.relation(LIKES).add(3L, POST).value()).isOne();
        }

        assertThat(LINES).anyMatch(line -> line.matches(".*Preparing: .*update \"post\" set \"like_cnt\".*"));
        assertThat(LINES).anyMatch(line -> line.matches(".*Parameters: .*3\\(Long\\).*"));
    }
}
