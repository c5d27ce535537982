package dev.counters.jdbc.contract;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.devservers.DevServer;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.jdbc.mapping.Strategy;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Nested;

/** Pools with auto-commit off, at REPEATABLE READ, and with the driver settings that change what a statement reports. */
class PoolSettingsContractTest {
    @Nested
    class OnPostgreSql extends Run {
        OnPostgreSql() {
            super(DevServer.POSTGRESQL, "reWriteBatchedInserts=true");
        }
    }

    @Nested
    class OnMariaDb extends Run {
        OnMariaDb() {
            super(
                    DevServer.MARIADB_CONNECTOR_J,
                    "useAffectedRows=true&useServerPrepStmts=true&sessionVariables=innodb_snapshot_isolation=ON");
        }
    }

    abstract static class Run extends JdbcContract {
        private final HikariDataSource pool = new HikariDataSource();
        private final String driverSettings;

        Run(DevServer server, String driverSettings) {
            super(server, Strategy.ATOMIC_UPDATE);
            this.driverSettings = driverSettings;
        }

        @Override
        protected HikariDataSource choosePool(ContractDatabase database) {
            pool.setJdbcUrl(database.database().url() + "&" + driverSettings);
            pool.setAutoCommit(false);
            pool.setTransactionIsolation("TRANSACTION_REPEATABLE_READ");
            return pool;
        }

        @AfterAll
        void closePool() {
            pool.close();
        }
    }
}
