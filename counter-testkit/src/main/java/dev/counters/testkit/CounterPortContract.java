package dev.counters.testkit;

import dev.counters.port.CounterPort;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * What every {@link CounterPort} must do. Extend this class, supply a {@link Store}, and JUnit runs the whole contract.
 * A port that can join a caller's transaction extends {@link JoinedPortContract} instead.
 *
 * <p>The random tests are seeded. The system property {@code counters.contract.seed} chooses another seed.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ExtendWith(RigExtension.class)
@Timeout(value = 3, unit = TimeUnit.MINUTES)
public abstract class CounterPortContract
        implements RelationTests,
                AmountTests,
                ChangeSetTests,
                OnceTests,
                ReadTests,
                UpkeepTests,
                BadInputTests,
                BatchTests,
                RaceTests,
                ModelTests {
    /** For subclasses. */
    protected CounterPortContract() {}

    /** Returns an empty store. It is called once, before the first test. */
    protected abstract Store openStore();

    /**
     * Whether the races run at full size, such as 10,000 likes of one post. A suite that runs the contract many times
     * over can say no for most runs, and gets the same races with fewer calls.
     */
    protected boolean fullSize() {
        return true;
    }
}
