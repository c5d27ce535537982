package dev.counters.internal.batching;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.port.RowId;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CallQueueTest {

    private static final RowId A = new RowId("row", "a");
    private static final RowId B = new RowId("row", "b");

    private final CallQueue queue = new CallQueue(2, 100);

    /** Adds calls on rows of their own, and returns the flights that they started. */
    private List<Flight> addSpread(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> queue.add(new TestCall(9, new RowId("row", new Object())), false))
                .filter(Objects::nonNull)
                .toList();
    }

    @Test
    void aFurtherBatchStartsOnlyForABacklogAndOnlyUpToTheLimit() {
        queue.add(new TestCall(1, A), true);

        assertThat(addSpread(CallQueue.WORTH_ANOTHER_BATCH - 1)).isEmpty();
        assertThat(addSpread(1))
                .singleElement()
                .satisfies(second -> assertThat(queue.claim(second)).hasSize(CallQueue.WORTH_ANOTHER_BATCH));
        assertThat(addSpread(500)).isEmpty();
    }

    @Test
    void spreadCallsThatWakeTogetherMakeTwoBatches() {
        Flight first = addSpread(100).get(0);

        assertThat(queue.claim(first)).hasSize(50);
        assertThat(queue.claim(queue.start())).hasSize(50);
    }

    @Test
    void callsOnOneRowAreNeverSplit() {
        Flight only = queue.add(new TestCall(0, A), false);
        IntStream.range(1, 100).forEach(thread -> queue.add(new TestCall(thread, A), false));

        assertThat(queue.claim(only)).hasSize(100);
    }

    @Test
    void aCallThatWaitsForOneRowIsNotOvertakenOnItsOthers() {
        queue.add(new TestCall(1, A), true);
        Call both = new TestCall(2, A, B);
        Call later = new TestCall(3, B);
        queue.add(both, true);
        queue.add(later, true);

        assertThat(queue.claim(addSpread(200).get(0))).hasSize(200).doesNotContain(both, later);
    }

    @Test
    void callersWokenByABatchQueueForItsWritersNextOne() {
        Flight first = queue.add(new TestCall(1, A), false);
        queue.claim(first);
        queue.finish(first);

        assertThat(queue.add(new TestCall(1, A), true)).isNull();
        assertThat(queue.add(new TestCall(2, A), true)).isNull();
        assertThat(queue.claim(queue.next(first))).hasSize(2);
    }

    @Test
    void aCallerMayNotWriteAloneAheadOfItsOwnEarlierCall() {
        Call earlier = new TestCall(1, A);
        Call sameRow = new TestCall(1, A);
        Call otherThread = new TestCall(2, A);
        List.of(earlier, sameRow, otherThread).forEach(call -> queue.add(call, false));

        assertThat(queue.withdrawToWriteAlone(sameRow, true)).isFalse();
        assertThat(queue.withdrawToWriteAlone(otherThread, false)).isTrue();
    }
}
