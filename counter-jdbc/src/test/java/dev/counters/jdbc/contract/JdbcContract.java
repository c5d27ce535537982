package dev.counters.jdbc.contract;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.fixture.ContractMapping;
import dev.counters.jdbc.fixture.JdbcTransaction;
import dev.counters.jdbc.fixture.SqlContract;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.port.CounterPort;
import dev.counters.testkit.CallerTransaction;
import javax.sql.DataSource;

/** The contract on the plain JDBC port. */
abstract class JdbcContract extends SqlContract {
    private final Strategy strategy;

    JdbcContract(DevServer server, Strategy strategy) {
        super(server);
        this.strategy = strategy;
    }

    @Override
    protected CounterPort openPort(DataSource pool) {
        return ContractMapping.onto(JdbcCounterPort.builder(pool), deferred())
                .strategy(strategy)
                .build();
    }

    @Override
    protected CallerTransaction begin(CounterPort port) {
        return new JdbcTransaction(pool(), ((JdbcCounterPort) port)::join);
    }
}
