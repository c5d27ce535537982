package dev.counters.internal.batching;

import static org.jetbrains.lincheck.datastructures.ManagedStrategyGuaranteeKt.forClasses;

import dev.counters.port.RowId;
import dev.counters.port.RowsHeldException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Validate;
import org.jetbrains.lincheck.datastructures.verifier.EpsilonVerifier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Lincheck interleaves threads that follow the queue's protocol, and each run checks what the queue promises. */
@Tag("long")
class CallQueueLincheckTest {

    private static final RowId A = new RowId("row", "a");
    private static final RowId B = new RowId("row", "b");
    private static final RowsHeldException A_IS_HELD = new RowsHeldException(Set.of(A), null);

    @Test
    void aCallIsEitherWithdrawnOrWrittenAndNoneIsStranded() {
        explore(Withdrawing.class, 3);
    }

    @Test
    void oneThreadsCallsKeepTheirOrderThroughTheSlowLane() {
        explore(HeldRow.class, 2);
    }

    private static void explore(Class<?> scenario, int threads) {
        new ModelCheckingOptions()
                .iterations(1)
                .invocationsPerIteration(1_000)
                .threads(threads)
                .actorsPerThread(1)
                .actorsBefore(0)
                .actorsAfter(0)
                .minimizeFailedScenario(false)
                .verifier(EpsilonVerifier.class)
                // Threads switch between the steps of the queue itself, and not inside the collections that it uses.
                .addGuarantee(forClasses(name -> name.startsWith("java.util.") || name.endsWith(".Selection"))
                        .allMethods()
                        .ignore())
                .check(scenario);
    }

    /** Lincheck compares the objects that it meets, which AssertJ's do not allow. */
    private static void check(boolean holds, String promise) {
        if (!holds) {
            throw new AssertionError(promise);
        }
    }

    public static final class Withdrawing extends Run {

        private final TestCall first = new TestCall(1, A);
        private final TestCall second = new TestCall(2, A);
        private boolean withdrawn;

        @Operation(runOnce = true)
        public void addFirst() {
            fly(queue.add(first, true));
        }

        @Operation(runOnce = true)
        public void addSecond() {
            fly(queue.add(second, true));
        }

        @Operation(runOnce = true)
        public void withdrawFirst() {
            withdrawn = queue.withdraw(first);
        }

        @Validate
        public void validate() {
            check(first.answers.get() == (withdrawn ? 0 : 1), "a call is answered once, unless it was withdrawn");
            check(second.answers.get() == 1, "no call is stranded");
            check(written.contains(first) != withdrawn, "a call is written unless it was withdrawn");
            check(written.size() == (withdrawn ? 1 : 2), "no call is written twice");
        }
    }

    public static final class HeldRow extends Run {

        private final TestCall blocked = new TestCall(1, A, B);
        private final TestCall behind = new TestCall(1, B);
        private final Flight flight = queue.add(blocked, false);

        @Operation(runOnce = true)
        public void meetTheHeldRowTwice() {
            waitsForA = 2;
            fly(flight);
        }

        @Operation(runOnce = true)
        public void addBehind() {
            fly(queue.add(behind, true));
        }

        @Validate
        public void validate() {
            check(written.equals(List.of(blocked, behind)), "both calls are written, in order");
        }
    }

    /** What a writer does with a flight, against a store that only records. */
    public abstract static class Run {

        final CallQueue queue = new CallQueue(2, 10);
        final List<Call> written = new ArrayList<>();
        int waitsForA;

        void fly(Flight first) {
            for (Flight flight = first; flight != null; flight = queue.next(flight)) {
                List<Call> calls = queue.claim(flight);
                if (!calls.isEmpty() && calls.get(0).set.exclusive().contains(A) && waitsForA-- > 0) {
                    queue.releaseAfterWait(flight, A_IS_HELD);
                } else if (queue.commit(flight)) {
                    written.addAll(calls);
                    for (Call call : queue.finish(flight)) {
                        call.answer(null, null);
                    }
                } else {
                    queue.release(flight, false);
                }
            }
        }
    }
}
