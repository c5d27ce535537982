package dev.counters.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.counters.domain.Change;
import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal;
import dev.counters.domain.RefusedException;
import dev.counters.port.Result;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the caller of a change set was told.
 *
 * @param outcomes empty if the set was refused
 * @param refusal null if it was not
 */
record Answer(List<Outcome> outcomes, @Nullable Refusal refusal) {
    static Answer to(Supplier<List<Outcome>> call) {
        try {
            return new Answer(call.get(), null);
        } catch (RefusedException e) {
            Change change = Objects.requireNonNull(e.change());
            return new Answer(List.of(), new Refusal(e.reason(), e.index(), change, e.currentValue()));
        }
    }

    static Answer of(Result result) {
        return result instanceof Result.Accepted accepted
                ? new Answer(accepted.outcomes(), null)
                : new Answer(List.of(), ((Result.Refused) result).refusal());
    }

    static Outcome changed(boolean active, long value) {
        return new Outcome(true, active, value, false);
    }

    static Outcome unchanged(boolean active, long value) {
        return new Outcome(false, active, value, false);
    }

    static Outcome movedTo(long value) {
        return changed(false, value);
    }

    /** Checks that a call is refused for the reason, and returns the refusal. */
    static RefusedException assertRefused(Refusal.Reason reason, Runnable call) {
        RefusedException refused = assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(call::run)
                .actual();
        assertThat(refused.reason()).isEqualTo(reason);
        return refused;
    }

    boolean accepted() {
        return refusal == null;
    }
}
