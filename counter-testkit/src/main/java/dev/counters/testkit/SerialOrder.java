package dev.counters.testkit;

import static dev.counters.testkit.Domain.BOOKMARKS;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal;
import dev.counters.domain.RelationChange;
import dev.counters.port.Cell;
import dev.counters.port.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Searches for an order in which concurrent calls, made one at a time, give the same answers and the same store. */
final class SerialOrder {
    /** A set, and what its caller was told. */
    record Call(ChangeSet set, Answer answer) {}

    private final List<Pair> storedPairs;
    private final Map<Cell, Long> storedValues;
    private final boolean deferred;

    SerialOrder(Town town, boolean deferred) {
        this.storedPairs = town.storedPairs();
        this.storedValues = town.storedValues();
        this.deferred = deferred;
    }

    /** The model after such an order of the calls, if there is one. */
    Optional<Model> find(Model model, List<Call> calls) {
        if (calls.isEmpty()) {
            boolean matches = model.pairs().size() == storedPairs.size()
                    && model.pairs().containsAll(storedPairs)
                    && model.storedValues().equals(storedValues);
            return matches ? Optional.of(model) : Optional.empty();
        }
        for (int index = 0; index < calls.size(); index++) {
            Call call = calls.get(index);
            Model.Step step = model.apply(call.set());
            if (promised(call.set(), step.answer()).equals(promised(call.set(), call.answer()))) {
                List<Call> rest = new ArrayList<>(calls);
                rest.remove(index);
                Optional<Model> found = find(step.next(), rest);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /** An answer without the counts that are only snapshots, because no lock is held on them. */
    private Answer promised(ChangeSet set, Answer answer) {
        Refusal refusal = answer.refusal();
        if (refusal != null) {
            long current = isSnapshot(refusal.change()) ? 0 : refusal.current();
            return new Answer(List.of(), new Refusal(refusal.reason(), refusal.index(), refusal.change(), current));
        }
        List<Outcome> outcomes = new ArrayList<>();
        for (Outcome outcome : answer.outcomes()) {
            long value = isSnapshot(set.changes().get(outcomes.size())) ? 0 : outcome.value();
            outcomes.add(new Outcome(outcome.changed(), outcome.active(), value, outcome.replayed()));
        }
        return new Answer(outcomes, null);
    }

    private boolean isSnapshot(Change change) {
        return change.counter().equals(BOOKMARKS) || (deferred && change instanceof RelationChange);
    }
}
