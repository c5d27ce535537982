package dev.counters.jdbc.faults;

import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.Counters;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.fixture.ContractMapping;
import dev.counters.jdbc.fixture.JdbcTransaction;
import dev.counters.testkit.CallerTransaction;
import java.time.Duration;

/** One instance of an application: a pool with HikariCP's default time-outs, a port, and its counters. */
final class App implements AutoCloseable {
    /** For the calls that must succeed, however busy the machine is. */
    static final Duration PATIENT = Duration.ofSeconds(60);

    final HikariDataSource pool = new HikariDataSource();
    final JdbcCounterPort port;
    final Counters counters;

    App(String url, Duration timeout, boolean deferred) {
        pool.setJdbcUrl(url);
        pool.setMaximumPoolSize(8);
        port = ContractMapping.onto(JdbcCounterPort.builder(pool), deferred).build();
        counters = Counters.builder(port).timeout(timeout).build();
    }

    App(String url, Duration timeout) {
        this(url, timeout, false);
    }

    CallerTransaction begin() {
        return new JdbcTransaction(pool, port::join);
    }

    void assertNoConnectionLeaked() {
        await().atMost(PATIENT)
                .pollDelay(Duration.ZERO)
                .until(() -> pool.getHikariPoolMXBean().getActiveConnections() == 0);
    }

    @Override
    public void close() {
        counters.close();
        port.close();
        pool.close();
    }
}
