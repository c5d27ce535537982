package dev.counters;

import dev.counters.CallerScope.Purpose;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.IdType;
import dev.counters.domain.Outcome;
import dev.counters.domain.Page;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Removes all the pairs of one id through the ordinary write path, so that the other side's counts stay right. */
final class Removal {

    /** Large, because a page may cost a scan where the id's column leads no index. */
    private static final int PAGE_SIZE = 50_000;

    private Removal() {}

    static <K, O> long run(Router router, Side<K, O> side, K id, Function<O, Change> removalOf) {
        IdType.require(side, id);
        long removed = 0;
        Optional<Page> next = Optional.of(Page.first(PAGE_SIZE));
        while (next.isPresent()) {
            Page page = next.get();
            Slice<O> slice =
                    router.step(Purpose.WRITE, (port, deadline) -> port.pageForRemoval(side, id, page, deadline));
            List<O> others = slice.ids();
            for (int from = 0; from < others.size(); from += ChangeSet.MAX_SIZE) {
                List<O> chunk = others.subList(from, Math.min(others.size(), from + ChangeSet.MAX_SIZE));
                removed +=
                        remove(router, chunk.stream().map(removalOf).collect(Collectors.toCollection(ArrayList::new)));
            }
            next = slice.next();
        }
        boolean more = true;
        while (more) {
            more = router.step(Purpose.WRITE, (port, deadline) -> port.sweep(side, id, deadline));
        }
        return removed;
    }

    private static long remove(Router router, List<Change> changes) {
        while (!changes.isEmpty()) {
            try {
                return router.apply(ChangeSet.of(changes)).stream()
                        .filter(Outcome::changed)
                        .count();
            } catch (RefusedException e) {
                // A removal is refused only if its pair, and one end of it, have gone since the page was read.
                changes.remove(e.index());
            }
        }
        return 0;
    }
}
