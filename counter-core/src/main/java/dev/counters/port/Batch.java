package dev.counters.port;

import dev.counters.domain.UnavailableException;
import java.time.Duration;
import java.util.List;

/** One attempt to write some change sets, as the core hands it to {@link CounterPort#write}. */
public interface Batch {

    /**
     * Fixes which sets are written, and returns them: the same ones every time, and perhaps none. Call it as late as
     * you can, once you hold a connection, because calls may join and leave the batch until then.
     */
    List<PreparedSet> claim();

    /**
     * {@link #claim()} for a wrapper that needs the sets before the port inside it has a connection. Callers that hold
     * the pool's connections can then still tell that the batch is waiting for one.
     */
    default List<PreparedSet> claimEarly() {
        return claim();
    }

    /** When the attempt must be over. It can move when the sets are claimed. */
    Deadline deadline();

    /** How long to wait for a row that another transaction holds. It never reaches past the deadline. */
    Duration lockWait();

    /** 1 for the first attempt at these sets, and one more for each retry. */
    int attempt();

    /**
     * Call this just before sending anything that commits. From then on no caller can withdraw. It may be called again.
     *
     * @throws UnavailableException if a caller has withdrawn: roll back, and let the exception pass
     */
    void committing();

    /** A first attempt at the given sets, which waits for locks until its deadline and which nobody withdraws from. */
    static Batch of(List<PreparedSet> sets, Deadline deadline) {
        return new FixedBatch(List.copyOf(sets), deadline);
    }
}
