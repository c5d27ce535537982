package dev.counters.jdbc.contract;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.mapping.Strategy;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

class AtomicUpdateContractTest {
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

    @Nested
    class OnH2InMySqlMode extends Run {
        OnH2InMySqlMode() {
            super(DevServer.H2_MYSQL);
        }
    }

    @Nested
    class OnH2InPostgreSqlMode extends Run {
        OnH2InPostgreSqlMode() {
            super(DevServer.H2_POSTGRESQL);
        }
    }

    @Nested
    class OnMariaDbThroughConnectorJ extends Run {
        OnMariaDbThroughConnectorJ() {
            super(DevServer.MARIADB_CONNECTOR_J);
        }
    }

    @Nested
    @Tag("mysql")
    class OnMySqlThroughTheMariaDbDriver extends Run {
        OnMySqlThroughTheMariaDbDriver() {
            super(DevServer.MYSQL_MARIADB_DRIVER);
        }
    }

    abstract static class Run extends JdbcContract {
        Run(DevServer server) {
            super(server, Strategy.ATOMIC_UPDATE);
        }
    }
}
