package dev.counters.port;

import dev.counters.domain.Amount;
import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Refusal;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.Relation;
import dev.counters.domain.RelationChange;
import dev.counters.domain.Side;
import dev.counters.port.Entry.Status;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What change sets do to a store's state: one pure function, which every adapter uses.
 *
 * <p>Sets are decided one after another, each on the state that those before it leave. Bounds are checked after every
 * change, so netting never hides a refusal. A refused set leaves no trace.
 */
public final class Rules {

    private final Draft draft;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<Cell> drifted = new ArrayList<>();

    private Rules(StoreState state, int sets) {
        this.draft = new Draft(state, sets);
    }

    /** Decides the sets in order. */
    public static Decision decide(List<ChangeSet> sets, StoreState state) {
        Rules rules = new Rules(state, sets.size());
        List<Result> results = new ArrayList<>(sets.size());
        for (ChangeSet set : sets) {
            results.add(rules.decideOnce(set, results.size()));
        }
        return rules.draft.toDecision(results);
    }

    private Result decideOnce(ChangeSet set, int setIndex) {
        String key = set.onceKey();
        if (key == null) {
            return decideSet(set, setIndex);
        }
        String fingerprint = Receipt.fingerprintOf(set);
        Receipt earlier = draft.receipt(key).orElse(null);
        if (earlier != null) {
            return earlier.fingerprint().equals(fingerprint)
                    ? new Result.Accepted(
                            earlier.outcomes().stream().map(Outcome::asReplay).toList(), List.of())
                    : new Result.Refused(
                            new Refusal(Reason.KEY_REUSED, 0, set.changes().get(0), 0));
        }
        Result result = decideSet(set, setIndex);
        if (result instanceof Result.Accepted accepted) {
            draft.addReceipt(key, new Receipt(fingerprint, accepted.outcomes()));
        }
        return result;
    }

    private Result decideSet(ChangeSet set, int setIndex) {
        outcomes.clear();
        drifted.clear();
        for (Change change : set.changes()) {
            Refusal refusal = change instanceof RelationChange pair
                    ? changePair(pair, new Decision.Origin(setIndex, outcomes.size()))
                    : changeValue((AmountChange) change);
            if (refusal != null) {
                draft.undoSet();
                return new Result.Refused(refusal);
            }
        }
        draft.keepSet();
        return new Result.Accepted(List.copyOf(outcomes), List.copyOf(drifted));
    }

    private @Nullable Refusal changePair(RelationChange change, Decision.Origin origin) {
        Relation<?, ?> relation = change.relation();
        Side<?, ?> actors = relation.actorSide();
        Side<?, ?> targets = relation.targetSide();
        Entry actor = draft.entry(actors, change.actor());
        Entry target = draft.entry(targets, change.target());
        Pair pair = new Pair(relation, actor.id(), target.id());
        boolean before = draft.isPresent(pair);
        boolean after =
                change.kind() == RelationChange.Kind.TOGGLE ? !before : change.kind() == RelationChange.Kind.ADD;

        // A pair that is present can always be removed, and adding it again is always a harmless repeat.
        Reason reason = before ? null : whoIsMissing(actor, target);
        if (reason == null && after && !before) {
            reason = whyNotAdd(relation, actor, target);
        }
        if (reason != null) {
            return refuse(reason, change, draft.value(targets, target));
        }
        if (after != before) {
            draft.setPresent(pair, after, origin);
            count(actors, actor, after);
            count(targets, target, after);
        }
        outcomes.add(new Outcome(after != before, after, draft.value(targets, target), false));
        return null;
    }

    private static @Nullable Reason whoIsMissing(Entry actor, Entry target) {
        if (target.status() == Status.MISSING) {
            return Reason.TARGET_MISSING;
        }
        return actor.status() == Status.MISSING ? Reason.ACTOR_MISSING : null;
    }

    private @Nullable Reason whyNotAdd(Relation<?, ?> relation, Entry actor, Entry target) {
        if (relation.refusesSelf() && actor.id().equals(target.id())) {
            return Reason.SELF;
        }
        if (target.status() == Status.NOT_ELIGIBLE) {
            return Reason.TARGET_NOT_ELIGIBLE;
        }
        if (actor.status() == Status.NOT_ELIGIBLE) {
            return Reason.ACTOR_NOT_ELIGIBLE;
        }
        boolean full = isFull(relation.actorSide(), actor) || isFull(relation.targetSide(), target);
        return full ? Reason.OUT_OF_BOUNDS : null;
    }

    private boolean isFull(Side<?, ?> side, Entry entry) {
        return entry.value().isPresent() && draft.value(side, entry) >= entry.max();
    }

    private void count(Side<?, ?> side, Entry entry, boolean added) {
        if (entry.value().isEmpty()) {
            return;
        }
        if (added || draft.value(side, entry) > 0) {
            draft.move(side, entry, added ? 1 : -1);
        } else {
            drifted.add(new Cell(side, entry.id()));
        }
    }

    private @Nullable Refusal changeValue(AmountChange change) {
        Amount<?> amount = change.amount();
        Entry entry = draft.entry(amount, change.id());
        long before = draft.value(amount, entry);
        if (entry.status() != Status.ELIGIBLE) {
            boolean missing = entry.status() == Status.MISSING;
            return refuse(missing ? Reason.TARGET_MISSING : Reason.TARGET_NOT_ELIGIBLE, change, before);
        }
        if (change.kind() == AmountChange.Kind.COMPARE_AND_SET && before != change.expected()) {
            return refuse(Reason.UNEXPECTED_VALUE, change, before);
        }
        long after = switch (change.kind()) {
            case ADD -> before + change.operand();
            case SUBTRACT -> before - change.operand();
            case SET, COMPARE_AND_SET -> change.operand();
        };
        boolean overflowed = (change.kind() == AmountChange.Kind.ADD && after < before)
                || (change.kind() == AmountChange.Kind.SUBTRACT && after > before);
        // A value that is already outside a bound may stay outside, as long as it gets no further out.
        long min = Math.min(before, Math.max(amount.min(), entry.min()));
        long max = Math.max(before, Math.min(amount.max(), entry.max()));
        if (overflowed || after < min || after > max) {
            return refuse(Reason.OUT_OF_BOUNDS, change, before);
        }
        draft.move(amount, entry, after - before);
        outcomes.add(new Outcome(after != before, false, after, false));
        return null;
    }

    private Refusal refuse(Reason reason, Change change, long current) {
        return new Refusal(reason, outcomes.size(), change, current);
    }
}
