package dev.counters.port;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.domain.Amount;
import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Refusal;
import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.Relation;
import dev.counters.domain.RelationChange;
import dev.counters.domain.Tally;
import dev.counters.memory.InMemoryCounterPort;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RulesTest {

    private static final Relation<Long, Long> FOLLOWS = Relation.follows(Long.class);
    private static final Amount<Long> POINTS =
            Amount.named("points", Long.class).atMost(10);
    private static final Amount<Long> ANY = Amount.named("any", Long.class).atLeast(Long.MIN_VALUE);
    private static final List<Long> IDS = List.of(1L, 2L, 3L);

    private final InMemoryCounterPort store = new InMemoryCounterPort();

    @Property(seed = "1", tries = 200)
    void aBatchDoesWhatItsSetsWouldDoOneAtATime(@ForAll("batches") List<ChangeSet> sets) {
        InMemoryCounterPort apart = new InMemoryCounterPort();
        InMemoryCounterPort together = new InMemoryCounterPort();

        List<Result> oneByOne =
                sets.stream().map(set -> write(apart, List.of(set)).get(0)).toList();

        assertThat(write(together, sets)).isEqualTo(oneByOne);
        assertThat(contents(together)).isEqualTo(contents(apart));
    }

    @Property(seed = "2", tries = 200)
    void refusedAndReplayedSetsLeaveNoTrace(@ForAll("batches") List<ChangeSet> sets) {
        InMemoryCounterPort all = new InMemoryCounterPort();
        InMemoryCounterPort some = new InMemoryCounterPort();
        List<Result> results = write(all, sets);

        write(
                some,
                IntStream.range(0, sets.size())
                        .filter(i -> results.get(i) instanceof Result.Accepted accepted
                                && !accepted.outcomes().get(0).replayed())
                        .mapToObj(sets::get)
                        .toList());

        assertThat(contents(all)).isEqualTo(contents(some));
    }

    @Property(seed = "3", tries = 200)
    void countsEqualTheirPairsAndValuesStayInBounds(@ForAll("batches") List<ChangeSet> sets) {
        InMemoryCounterPort port = new InMemoryCounterPort();

        write(port, sets);

        List<Pair> pairs = port.storedPairs(FOLLOWS);
        assertThat(pairs).noneMatch(pair -> pair.actor().equals(pair.target()));
        for (Long id : IDS) {
            assertThat(pairs).filteredOn(Pair::actor, id).hasSize((int) port.storedValue(FOLLOWS.actorSide(), id));
            assertThat(pairs).filteredOn(Pair::target, id).hasSize((int) port.storedValue(FOLLOWS.targetSide(), id));
            assertThat(port.storedValue(POINTS, id)).isBetween(0L, 10L);
        }
    }

    @Provide
    Arbitrary<List<ChangeSet>> batches() {
        Arbitrary<Long> ids = Arbitraries.of(IDS);
        Arbitrary<Change> pairs = Combinators.combine(Arbitraries.of(RelationChange.Kind.class), ids, ids)
                .as((kind, actor, target) -> new RelationChange(kind, FOLLOWS, actor, target));
        Arbitrary<Change> values = Combinators.combine(
                        Arbitraries.of(AmountChange.Kind.class),
                        ids,
                        Arbitraries.longs().between(1, 11))
                .as((kind, id, operand) -> new AmountChange(kind, POINTS, id, operand, 0));
        Arbitrary<ChangeSet> sets = Combinators.combine(
                        Arbitraries.oneOf(pairs, values).list().ofMinSize(1).ofMaxSize(3),
                        Arbitraries.of("a", "b", "c").injectNull(0.7))
                .as(ChangeSet::new);
        return sets.injectDuplicates(0.2).list().ofMaxSize(25);
    }

    @Test
    void aRefusalNamesItsLineAndWhatTheLinesBeforeItLeft() {
        Change third = Change.subtract(POINTS, 1L, 4);

        assertThat(decide(Change.add(POINTS, 1L, 5), Change.subtract(POINTS, 1L, 2), third))
                .isEqualTo(new Result.Refused(new Refusal(Reason.OUT_OF_BOUNDS, 2, third, 3)));
    }

    @Test
    void aValueOutsideItsBoundsMayOnlyMoveTowardsThem() {
        store.setValue(POINTS, 1L, -5).setValue(POINTS, 2L, 20);

        assertThat(reason(Change.subtract(POINTS, 1L, 1))).isEqualTo(Reason.OUT_OF_BOUNDS);
        assertThat(reason(Change.add(POINTS, 2L, 1))).isEqualTo(Reason.OUT_OF_BOUNDS);
        assertThat(reason(Change.add(POINTS, 1L, 16))).isEqualTo(Reason.OUT_OF_BOUNDS);
        decide(Change.add(POINTS, 1L, 1), Change.subtract(POINTS, 2L, 1));
        assertThat(store.storedValue(POINTS, 1L)).isEqualTo(-4);
        assertThat(store.storedValue(POINTS, 2L)).isEqualTo(19);
    }

    @Test
    void arithmeticNeverWrapsAround() {
        store.setValue(ANY, 1L, Long.MAX_VALUE).setValue(ANY, 2L, Long.MIN_VALUE);

        assertThat(reason(Change.add(ANY, 1L, 1))).isEqualTo(Reason.OUT_OF_BOUNDS);
        assertThat(reason(Change.subtract(ANY, 2L, 1))).isEqualTo(Reason.OUT_OF_BOUNDS);
        decide(Change.set(ANY, 2L, Long.MAX_VALUE));
        assertThat(store.storedValue(ANY, 2L)).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void anIneligibleMemberCannotBeFollowedButCanBeUnfollowed() {
        decide(Change.add(FOLLOWS, 1L, 2L));
        store.setStatus(FOLLOWS.targetSide(), 2L, Entry.Status.NOT_ELIGIBLE);

        assertThat(reason(Change.add(FOLLOWS, 3L, 2L))).isEqualTo(Reason.TARGET_NOT_ELIGIBLE);
        decide(Change.toggle(FOLLOWS, 1L, 2L));
        assertThat(store.storedPairs(FOLLOWS)).isEmpty();
    }

    @Test
    void eachOtherRuleGivesItsOwnReason() {
        store.exists(FOLLOWS.actorSide(), IDS).exists(FOLLOWS.targetSide(), IDS);
        store.setStatus(FOLLOWS.actorSide(), 3L, Entry.Status.NOT_ELIGIBLE);

        assertThat(reason(Change.add(FOLLOWS, 1L, 1L))).isEqualTo(Reason.SELF);
        assertThat(reason(Change.add(FOLLOWS, 9L, 1L))).isEqualTo(Reason.ACTOR_MISSING);
        assertThat(reason(Change.add(FOLLOWS, 1L, 9L))).isEqualTo(Reason.TARGET_MISSING);
        assertThat(reason(Change.add(FOLLOWS, 3L, 1L))).isEqualTo(Reason.ACTOR_NOT_ELIGIBLE);
        assertThat(reason(Change.compareAndSet(POINTS, 1L, 4, 5))).isEqualTo(Reason.UNEXPECTED_VALUE);
    }

    private Reason reason(Change change) {
        return ((Result.Refused) decide(change)).refusal().reason();
    }

    private Result decide(Change... changes) {
        return write(store, List.of(ChangeSet.of(changes))).get(0);
    }

    private static List<Result> write(CounterPort port, List<ChangeSet> sets) {
        return port.write(Batch.of(sets.stream().map(port::prepare).toList(), Deadline.after(Duration.ofMinutes(1))));
    }

    private static List<Object> contents(InMemoryCounterPort port) {
        List<Object> contents = new ArrayList<>(List.of(Set.copyOf(port.storedPairs(FOLLOWS))));
        for (Tally<Long> tally : List.of(FOLLOWS.actorSide(), FOLLOWS.targetSide(), POINTS)) {
            IDS.forEach(id -> contents.add(port.storedValue(tally, id)));
        }
        return contents;
    }
}
