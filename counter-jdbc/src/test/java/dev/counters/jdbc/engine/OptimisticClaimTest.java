package dev.counters.jdbc.engine;

import static dev.counters.jdbc.engine.Shop.STOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.domain.ConflictException;
import dev.counters.jdbc.mapping.Strategy;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OptimisticClaimTest {

    private static final int BUYERS = 3;

    /** Each buyer reads the stock, and then waits at a row that the test holds, so all have read the same version. */
    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    @Timeout(60)
    void withOneAttemptAndNoGroupCommitTheFirstWinsAndTheRestConflict(DevServer server) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(BUYERS);
        try (Shop shop = new Shop(server)) {
            Counters counters = shop.closedAtEnd(
                    Counters.builder(shop.port(shop.mapping(false).strategy(Strategy.OPTIMISTIC_LOCK)))
                            .groupCommit(false)
                            .maxAttempts(1)
                            .timeout(Duration.ofSeconds(30))
                            .build());
            Connection holder = shop.transaction();
            holder.createStatement().executeQuery("select 1 from product where id = 1 for update");

            Callable<String> buy = () -> {
                try {
                    return "left " + counters.amount(STOCK).subtract(1L, 1).value();
                } catch (ConflictException e) {
                    return "conflict";
                }
            };
            List<Future<String>> buyers =
                    Stream.generate(() -> threads.submit(buy)).limit(BUYERS).toList();
            await().until(() -> shop.lockWaits() == BUYERS);
            holder.rollback();

            List<String> answers = new ArrayList<>();
            for (Future<String> buyer : buyers) {
                answers.add(buyer.get());
            }
            assertThat(answers).containsExactlyInAnyOrder("left 9", "conflict", "conflict");
            assertThat(shop.quantity(1)).isEqualTo(9);
        } finally {
            threads.shutdownNow();
        }
    }
}
