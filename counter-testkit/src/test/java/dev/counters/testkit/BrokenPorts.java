package dev.counters.testkit;

import static dev.counters.testkit.Domain.LIKES;

import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.RelationChange;
import dev.counters.port.Batch;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import dev.counters.port.Result;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs of the contract that must fail. Each port answers its callers correctly, and then does one thing wrong. */
final class BrokenPorts {
    /** The configuration parameter without which these runs are left out. */
    static final String WANTED = "counters.contract.broken";

    private BrokenPorts() {}

    @EnabledIf("isWanted")
    abstract static class Run extends CounterPortContract {
        final Store store = new MemoryStore() {
            @Override
            public CounterPort openPort() {
                CounterPort sound = super.openPort();
                return new ForwardingPort(sound) {
                    @Override
                    public List<Result> write(Batch batch) {
                        // One writer at a time, so that the fault below is the only one.
                        synchronized (Run.this) {
                            List<Result> results = sound.write(batch);
                            for (int index = 0; index < results.size(); index++) {
                                spoil(sound, this, batch.claim().get(index).set(), results.get(index));
                            }
                            return results;
                        }
                    }
                };
            }

            @Override
            public long deadlocks() {
                return deadlocks;
            }
        };

        volatile long deadlocks;

        static boolean isWanted(ExtensionContext context) {
            return context.getConfigurationParameter(WANTED).isPresent();
        }

        abstract void spoil(CounterPort sound, CounterPort instance, ChangeSet set, Result result);

        @Override
        protected Store openStore() {
            return store;
        }

        @Override
        protected boolean fullSize() {
            return false;
        }
    }

    /** Each instance saves a like's count from its own stale copy, as an application that keeps a loaded post does. */
    static class LosesAnUpdate extends Run {
        private final Map<List<Object>, Long> copies = new HashMap<>();

        @Override
        void spoil(CounterPort sound, CounterPort instance, ChangeSet set, Result result) {
            forEachLike(set, result, (post, outcome) -> {
                long delta = !outcome.changed() ? 0 : outcome.active() ? 1 : -1;
                long count = copies.compute(
                        List.of(instance, post), (key, copy) -> copy == null ? outcome.value() : copy + delta);
                store.overwrite(LIKES.targetSide(), post, count);
            });
        }
    }

    /** A like that was already there raises the count. */
    static class CountsADuplicate extends Run {
        @Override
        void spoil(CounterPort sound, CounterPort instance, ChangeSet set, Result result) {
            forEachLike(set, result, (post, outcome) -> {
                if (outcome.active() && !outcome.changed()) {
                    store.overwrite(LIKES.targetSide(), post, store.stored(LIKES.targetSide(), post) + 1);
                }
            });
        }
    }

    /** The lines before a refused one are kept. */
    static class AppliesHalfASet extends Run {
        @Override
        void spoil(CounterPort sound, CounterPort instance, ChangeSet set, Result result) {
            if (result instanceof Result.Refused refused && refused.refusal().index() > 0) {
                ChangeSet half =
                        ChangeSet.of(set.changes().subList(0, refused.refusal().index()));
                sound.write(Batch.of(List.of(sound.prepare(half)), Deadline.after(Rig.PATIENCE)));
            }
        }
    }

    /** Every call succeeds, but those with several lines only after a deadlock. */
    static class RetriesItsDeadlocks extends Run {
        @Override
        void spoil(CounterPort sound, CounterPort instance, ChangeSet set, Result result) {
            deadlocks += set.changes().size() > 1 ? 1 : 0;
        }
    }

    private static void forEachLike(ChangeSet set, Result result, BiConsumer<Long, Outcome> action) {
        if (result instanceof Result.Accepted accepted) {
            Iterator<Outcome> outcomes = accepted.outcomes().iterator();
            for (Change change : set.changes()) {
                Outcome outcome = outcomes.next();
                if (change instanceof RelationChange like && like.relation().equals(LIKES) && !outcome.replayed()) {
                    action.accept((Long) like.target(), outcome);
                }
            }
        }
    }
}
