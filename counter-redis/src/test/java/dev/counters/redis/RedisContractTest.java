package dev.counters.redis;

import dev.counters.devservers.DevRedis;
import dev.counters.devservers.DevServer;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.fixture.ContractMapping;
import dev.counters.jdbc.fixture.JdbcTransaction;
import dev.counters.jdbc.fixture.SqlContract;
import dev.counters.port.CounterPort;
import dev.counters.testkit.CallerTransaction;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.redisson.api.RedissonClient;

/** The whole contract, with Redis locks around the JDBC port. */
class RedisContractTest extends SqlContract {

    private static final String PREFIX = "contract-" + UUID.randomUUID() + ":";
    private static final RedissonClient REDISSON = Clients.single(DevRedis.sharedUrl());

    private final Map<CounterPort, JdbcCounterPort> inside = new ConcurrentHashMap<>();

    RedisContractTest() {
        super(DevServer.H2);
    }

    @Override
    protected CounterPort openPort(DataSource pool) {
        JdbcCounterPort jdbc =
                ContractMapping.onto(JdbcCounterPort.builder(pool), deferred()).build();
        CounterPort locked = RedisLockCounterPort.around(jdbc, REDISSON, PREFIX);
        inside.put(locked, jdbc);
        return locked;
    }

    @Override
    protected CallerTransaction begin(CounterPort port) {
        return new JdbcTransaction(pool(), inside.get(port)::join);
    }

    @AfterAll
    static void noKeyIsLeft() {
        try {
            Clients.awaitNoKeys(REDISSON, PREFIX);
        } finally {
            REDISSON.shutdown();
        }
    }
}
