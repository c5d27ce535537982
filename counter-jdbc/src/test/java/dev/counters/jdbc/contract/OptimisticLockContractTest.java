package dev.counters.jdbc.contract;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.mapping.Strategy;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

class OptimisticLockContractTest {
    @Nested
    class OnH2 extends Run {
        OnH2() {
            super(DevServer.H2);
        }
    }

    @Nested
    class OnPostgreSql extends Run {
        OnPostgreSql() {
            super(DevServer.POSTGRESQL);
        }
    }

    @Nested
    class OnMariaDb extends Run {
        OnMariaDb() {
            super(DevServer.MARIADB);
        }
    }

    @Nested
    @Tag("mysql")
    class OnMySql extends Run {
        OnMySql() {
            super(DevServer.MYSQL);
        }
    }

    abstract static class Run extends JdbcContract {
        Run(DevServer server) {
            super(server, Strategy.OPTIMISTIC_LOCK);
        }
    }
}
