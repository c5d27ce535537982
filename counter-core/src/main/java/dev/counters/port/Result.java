package dev.counters.port;

import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal;
import java.util.List;

/** What became of one change set. */
public sealed interface Result {

    /**
     * Every change was made, or the set was a repeat.
     *
     * @param outcomes one for each change, in their order
     * @param drifted the counts that were already zero when this set removed one of their pairs
     */
    record Accepted(List<Outcome> outcomes, List<Cell> drifted) implements Result {}

    /**
     * No change was made.
     *
     * @param refusal why not
     */
    record Refused(Refusal refusal) implements Result {}
}
