package dev.counters.examples.shop;

import dev.counters.domain.Amount;
import dev.counters.examples.support.CounterProblems;
import dev.counters.examples.support.EmbeddedDatabase;
import dev.counters.examples.support.ReadyMessage;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.spring.JpaCounterMapping;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** Starts the shop, and maps its stock onto {@link Product}. */
@SpringBootApplication
@Import({EmbeddedDatabase.class, CounterProblems.class, ReadyMessage.class})
public class ShopApplication {

    static final Amount<Long> STOCK = Amount.named("stock", Long.class);

    public static void main(String[] args) {
        SpringApplication.run(ShopApplication.class, args);
    }

    @Bean
    JpaCounterMapping counterMapping() {
        return b -> b.amount(STOCK, a -> a.entity(Product.class).value("stock").version("version"))
                .strategy(Strategy.OPTIMISTIC_LOCK);
    }
}
