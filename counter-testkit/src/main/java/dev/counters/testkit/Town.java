package dev.counters.testkit;

import static dev.counters.testkit.Domain.BOOKMARKS;
import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.domain.Amount;
import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.domain.Relation;
import dev.counters.domain.RelationChange;
import dev.counters.domain.Tally;
import dev.counters.port.Cell;
import dev.counters.port.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** A few fresh members, posts and products, and a seeded source of changes to them. */
final class Town {
    static final long SEED = Long.getLong("counters.contract.seed", 1);

    final List<Long> members;
    final List<Long> posts;
    final List<Long> products;

    private final Rig rig;
    private final Random random = new Random(SEED);
    private final long nobody;
    private final List<ChangeSet> keyed = new ArrayList<>();

    Town(Rig rig, int memberCount, int postCount) {
        this.rig = rig;
        members = rig.create(Kind.MEMBER, memberCount);
        posts = rig.create(Kind.POST, postCount);
        products = rig.create(Kind.PRODUCT, 2);
        nobody = rig.unusedId();
    }

    /** A set that no rule refuses. One in six also charges a member, so that it needs tables in another order. */
    ChangeSet socialSet() {
        int index = random.nextInt(members.size());
        long actor = members.get(index);
        long friend = members.get((index + 1 + random.nextInt(members.size() - 1)) % members.size());
        return switch (random.nextInt(6)) {
            case 0 -> ChangeSet.of(Change.add(POINTS, actor, 1), pairChange(LIKES, actor, pick(posts)));
            case 1, 2 -> ChangeSet.of(pairChange(FOLLOWS, actor, friend));
            case 3 -> ChangeSet.of(pairChange(BOOKMARKS, actor, pick(posts)));
            default -> ChangeSet.of(pairChange(LIKES, actor, pick(posts)));
        };
    }

    /** Any set: it may be refused, have a once key, repeat an earlier set, or reuse its key. */
    ChangeSet anySet() {
        int size = random.nextBoolean() ? 1 : 2 + random.nextInt(3);
        ChangeSet set =
                ChangeSet.of(Stream.generate(this::anyChange).limit(size).toList());
        int dice = random.nextInt(12);
        if (dice < 2 || keyed.isEmpty()) {
            keyed.add(set.once(rig.unusedKey()));
            return keyed.get(keyed.size() - 1);
        }
        return switch (dice) {
            case 2 -> pick(keyed);
            case 3 -> new ChangeSet(set.changes(), pick(keyed).onceKey());
            default -> set;
        };
    }

    /** Checks that the store holds exactly what the callers of social sets were told that they had changed. */
    void assertStoreAddsUp(List<ChangeSet> sets, List<List<Outcome>> outcomes) {
        Map<Pair, Integer> told = new HashMap<>();
        Map<Object, Long> charged = new HashMap<>();
        for (int set = 0; set < sets.size(); set++) {
            Iterator<Outcome> answers = outcomes.get(set).iterator();
            for (Change change : sets.get(set).changes()) {
                Outcome outcome = answers.next();
                if (change instanceof AmountChange charge) {
                    charged.merge(charge.id(), charge.operand(), Long::sum);
                } else if (change instanceof RelationChange pair && outcome.changed()) {
                    told.merge(
                            new Pair(pair.relation(), pair.actor(), pair.target()),
                            outcome.active() ? 1 : -1,
                            Integer::sum);
                }
            }
        }
        told.values().removeIf(net -> net == 0);
        assertThat(told)
                .as("additions less removals of each pair")
                .allSatisfy((pair, net) -> assertThat(net).isOne());
        assertThat(storedPairs()).containsExactlyInAnyOrderElementsOf(told.keySet());
        members.forEach(member -> rig.assertStored(POINTS, member, charged.getOrDefault(member, 0L)));
        rig.assertNoDrift(LIKES.targetSide(), posts);
        rig.assertNoDrift(FOLLOWS.actorSide(), members);
        rig.assertNoDrift(FOLLOWS.targetSide(), members);
    }

    List<Pair> storedPairs() {
        List<Pair> pairs = new ArrayList<>();
        for (Relation<Long, Long> relation : List.of(LIKES, BOOKMARKS, FOLLOWS)) {
            for (long target : relation.equals(FOLLOWS) ? members : posts) {
                rig.store
                        .paired(relation.targetSide(), target)
                        .forEach(actor -> pairs.add(new Pair(relation, actor, target)));
            }
        }
        return pairs;
    }

    /** Every stored count and value but those that are 0. */
    Map<Cell, Long> storedValues() {
        Map<Cell, Long> values = new HashMap<>();
        Map<Tally<Long>, List<Long>> owners = Map.of(
                LIKES.targetSide(),
                posts,
                FOLLOWS.actorSide(),
                members,
                FOLLOWS.targetSide(),
                members,
                POINTS,
                members,
                STOCK,
                products);
        owners.forEach((tally, ids) -> ids.forEach(id -> values.put(new Cell(tally, id), rig.store.stored(tally, id))));
        values.values().removeIf(value -> value == 0);
        return values;
    }

    boolean has(Object id) {
        return !id.equals(nobody);
    }

    private Change anyChange() {
        return switch (random.nextInt(8)) {
            case 0, 1 -> pairChange(LIKES, pickOrNobody(members), pickOrNobody(posts));
            case 2, 3 -> pairChange(FOLLOWS, pickOrNobody(members), pickOrNobody(members));
            case 4 -> pairChange(BOOKMARKS, pickOrNobody(members), pickOrNobody(posts));
            case 5 -> amountChange(POINTS, pickOrNobody(members), 60);
            default -> amountChange(STOCK, pickOrNobody(products), 1);
        };
    }

    private Change pairChange(Relation<Long, Long> relation, long actor, long target) {
        return new RelationChange(pick(List.of(RelationChange.Kind.values())), relation, actor, target);
    }

    private Change amountChange(Amount<Long> amount, long id, long unit) {
        long quantity = unit * (1 + random.nextInt(3));
        return switch (random.nextInt(8)) {
            case 0 -> Change.set(amount, id, quantity);
            case 1 -> Change.compareAndSet(amount, id, unit * random.nextInt(3), quantity);
            case 2, 3, 4 -> Change.add(amount, id, quantity);
            default -> Change.subtract(amount, id, quantity);
        };
    }

    private long pickOrNobody(List<Long> ids) {
        return random.nextInt(30) == 0 ? nobody : pick(ids);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
