package dev.counters.benchmarks.contenders;

import dev.counters.jdbc.mapping.Strategy;
import java.util.Optional;
import java.util.stream.Stream;

/** What sets one of a contender's entries apart from its others in the same workload. */
public enum Variant {
    PLAIN(""),
    ATOMIC_UPDATE("atomic update"),
    PESSIMISTIC_LOCK("pessimistic lock"),
    OPTIMISTIC_LOCK("optimistic lock"),
    REDIS_LOCKS("Redis locks"),
    DEFERRED("deferred"),
    LATE_PAGE("page 1,000"),
    TENFOLD("tenfold");

    private final String label;

    Variant(String label) {
        this.label = label;
    }

    /** Its name in tables. */
    public String label() {
        return label;
    }

    Optional<Strategy> strategy() {
        return Stream.of(Strategy.values())
                .filter(strategy -> strategy.name().equals(name()))
                .findFirst();
    }
}
