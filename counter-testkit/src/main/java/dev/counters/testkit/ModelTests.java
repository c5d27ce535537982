package dev.counters.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.domain.ChangeSet;
import dev.counters.port.Result;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random change sets, checked against the pure rules. */
interface ModelTests {
    @Test
    default void randomSetsAndBatchesDoWhatThePureRulesSay(Rig rig) {
        Town town = new Town(rig, 4, 2);
        Model model = Model.of(town);

        for (int round = 0; round < rig.size(300, 50); round++) {
            ChangeSet[] sets =
                    Stream.generate(town::anySet).limit(round % 5 == 0 ? 8 : 1).toArray(ChangeSet[]::new);
            Iterator<Result> results = BatchTests.write(rig, sets).iterator();
            for (ChangeSet set : sets) {
                Model.Step step = model.apply(set);
                assertThat(Answer.of(results.next()))
                        .as("seed %d, round %d: %s", Town.SEED, round, set)
                        .isEqualTo(step.answer());
                model = step.next();
            }
        }

        assertThat(town.storedPairs()).containsExactlyInAnyOrderElementsOf(model.pairs());
        assertThat(town.storedValues()).isEqualTo(model.storedValues());
    }

    @Test
    default void randomConcurrentSetsGiveTheOutcomesOfSomeSerialOrder(Rig rig) {
        Town town = new Town(rig, 3, 1);
        Model model = Model.of(town);

        for (int round = 0; round < rig.size(60, 8); round++) {
            List<ChangeSet> sets = Stream.generate(town::anySet).limit(6).toList();
            List<SerialOrder.Call> calls = rig.race(
                    6,
                    6,
                    call -> new SerialOrder.Call(
                            sets.get(call), Answer.to(() -> rig.instance(call).apply(sets.get(call)))));

            Optional<Model> next = new SerialOrder(town, rig.store.defersCounts()).find(model, calls);

            assertThat(next)
                    .as("seed %d, round %d: a serial order of %s from %s", Town.SEED, round, calls, model)
                    .isPresent();
            model = next.orElseThrow();
        }
    }
}
