package dev.counters.benchmarks.method;

import java.time.Duration;

/** One contender at one workload. */
@FunctionalInterface
public interface Trial {

    /**
     * Runs one round, and then checks what it left in the database.
     *
     * @throws WrongResultException if that is not what the callers were told
     */
    Round run(Duration length);
}
