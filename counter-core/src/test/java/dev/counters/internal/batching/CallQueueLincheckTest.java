package dev.counters.internal.batching;

import dev.counters.port.RowId;
import dev.counters.port.RowsHeldException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;

/** Lincheck interleaves threads that follow the queue's protocol, and each run checks what the queue promises. */
@org.junit.jupiter.api.Tag("long")
class CallQueueLincheckTest {

    private static final int INTERLEAVINGS = 300;
    private static final RowId A = new RowId("row", "a");
    private static final RowId B = new RowId("row", "b");
    private static final RowsHeldException A_IS_HELD = new RowsHeldException(Set.of(A), null);

    @Test
    void aCallIsEitherWithdrawnOrWrittenAndNoneIsStranded() {
        Lincheck.runConcurrentTest(INTERLEAVINGS, () -> {
            Run run = new Run(0);
            TestCall first = new TestCall(1, A);
            TestCall second = new TestCall(2, A);
            AtomicBoolean withdrawn = new AtomicBoolean();

            together(() -> run.add(first), () -> run.add(second), () -> withdrawn.set(run.withdraw(first)));

            check(first.answers.get() == 1 && second.answers.get() == 1, "each call is answered once");
            check(run.written.contains(first) != withdrawn.get(), "a call is written unless it was withdrawn");
            check(run.written.size() == (withdrawn.get() ? 1 : 2), "no call is written twice");
        });
    }

    @Test
    void oneThreadsCallsKeepTheirOrderThroughTheSlowLane() {
        Lincheck.runConcurrentTest(INTERLEAVINGS, () -> {
            Run run = new Run(2);
            TestCall blocked = new TestCall(1, A, B);
            TestCall behind = new TestCall(1, B);
            Flight first = run.queue.add(blocked, false);

            together(() -> run.fly(first), () -> run.add(behind));

            check(List.copyOf(run.written).equals(List.of(blocked, behind)), "both are written, in order");
        });
    }

    private static final class Run {

        final CallQueue queue = new CallQueue(2, 10);
        final Queue<Call> written = new ConcurrentLinkedQueue<>();
        final AtomicInteger waitsForA;

        Run(int waitsForA) {
            this.waitsForA = new AtomicInteger(waitsForA);
        }

        void add(Call call) {
            fly(queue.add(call, true));
        }

        boolean withdraw(Call call) {
            boolean withdrawn = queue.withdraw(call);
            if (withdrawn) {
                call.answer(null, null);
            }
            return withdrawn;
        }

        void fly(Flight first) {
            for (Flight flight = first; flight != null; flight = queue.next(flight)) {
                List<Call> calls = queue.claim(flight);
                if (!calls.isEmpty() && calls.get(0).set.exclusive().contains(A) && waitsForA.getAndDecrement() > 0) {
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

    private static void together(Runnable... work) {
        List<Thread> threads = new ArrayList<>();
        for (Runnable each : work) {
            threads.add(new Thread(each));
        }
        threads.forEach(Thread::start);
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Lincheck would instrument an assertion library too, and take far longer. */
    private static void check(boolean holds, String promise) {
        if (!holds) {
            throw new AssertionError(promise);
        }
    }
}
