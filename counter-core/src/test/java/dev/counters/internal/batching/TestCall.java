package dev.counters.internal.batching;

import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import dev.counters.port.RowId;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A call on the given rows, for tests that drive a queue by hand. */
final class TestCall extends Call {

    private static final ChangeSet SET = ChangeSet.of(Change.add(Amount.named("stock", Long.class), 1L, 1));
    private static final Deadline UNUSED = Deadline.after(Duration.ofDays(1));

    final AtomicInteger answers = new AtomicInteger();

    TestCall(long submitter, RowId... rows) {
        super(PreparedSet.of(SET, List.of(rows)), UNUSED, submitter);
    }

    @Override
    void answer(Answer answer, Regroup regroup) {
        answers.incrementAndGet();
    }
}
