package dev.counters;

import dev.counters.CallerScope.Purpose;
import dev.counters.domain.Drift;
import dev.counters.domain.Relation;
import dev.counters.domain.Side;
import dev.counters.port.Recount;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of an audit or a repair: the targets' counts and then the actors', a chunk at a time. */
final class Repair {

    private final Router router;
    private final Relation<?, ?> relation;
    private final RepairOptions options;
    private final boolean fix;
    private final List<Drift> sample = new ArrayList<>();
    private long checked;
    private long wrong;

    Repair(Router router, Relation<?, ?> relation, RepairOptions options, boolean fix) {
        this.router = router;
        this.relation = relation;
        this.options = Arguments.required(options, "The repair options argument");
        this.fix = fix;
    }

    RepairReport run() {
        RepairPosition position = RepairPosition.of(relation, options.resumeToken);
        while (true) {
            Recount<?> chunk = recount(position.side(), position.after());
            add(chunk);
            position = position.next(chunk.last());
            RepairReport report = new RepairReport(checked, wrong, sample, position == null ? null : position.token());
            options.progress.accept(report);
            if (position == null
                    || options.stop.test(report)
                    || Thread.currentThread().isInterrupted()) {
                return report;
            }
        }
    }

    private <K> Recount<K> recount(Side<K, ?> side, @Nullable Object after) {
        K last = side.idType().cast(after);
        return router.step(
                fix ? Purpose.WRITE : Purpose.READ,
                (port, deadline) -> port.recount(side, last, options.chunkSize, fix, deadline));
    }

    private void add(Recount<?> chunk) {
        List<Drift> drift = chunk.drift();
        checked += chunk.checked();
        wrong += drift.size();
        sample.addAll(drift.subList(0, Math.min(drift.size(), RepairReport.SAMPLE_SIZE - sample.size())));
        if (!drift.isEmpty()) {
            router.observer().drift(relation, drift.size());
        }
    }
}
