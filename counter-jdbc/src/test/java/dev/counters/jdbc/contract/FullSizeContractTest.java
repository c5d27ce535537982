package dev.counters.jdbc.contract;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.mapping.Strategy;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** The races at their full size: 10,000 likes, 1,000 mutual follows. */
@Tag("long")
class FullSizeContractTest {
    @Nested
    class OptimisticOnPostgreSql extends Run {
        OptimisticOnPostgreSql() {
            super(DevServer.POSTGRESQL, Strategy.OPTIMISTIC_LOCK);
        }
    }

    @Nested
    class AtomicOnMariaDb extends Run {
        AtomicOnMariaDb() {
            super(DevServer.MARIADB, Strategy.ATOMIC_UPDATE);
        }
    }

    abstract static class Run extends JdbcContract {
        Run(DevServer server, Strategy strategy) {
            super(server, strategy);
        }

        @Override
        protected boolean fullSize() {
            return true;
        }
    }
}
