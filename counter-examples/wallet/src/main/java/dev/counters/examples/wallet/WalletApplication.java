package dev.counters.examples.wallet;

import dev.counters.domain.Amount;
import dev.counters.examples.support.CounterProblems;
import dev.counters.examples.support.EmbeddedDatabase;
import dev.counters.examples.support.ReadyMessage;
import dev.counters.spring.MyBatisCounterMapping;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** Starts the wallet, and maps its points onto the {@code wallet} table. */
@SpringBootApplication
@Import({EmbeddedDatabase.class, CounterProblems.class, ReadyMessage.class})
public class WalletApplication {

    static final Amount<Long> POINTS = Amount.named("points", Long.class).atMost(1_000_000);

    public static void main(String[] args) {
        SpringApplication.run(WalletApplication.class, args);
    }

    /** The MyBatis adapter locks with {@code select ... for update} unless it is given another strategy. */
    @Bean
    MyBatisCounterMapping counterMapping() {
        return b -> b.amount(POINTS, a -> a.table("wallet").value("points"))
                .createTables(); // the library's own table, which remembers idempotency keys
    }
}
