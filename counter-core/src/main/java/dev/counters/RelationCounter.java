package dev.counters;

import dev.counters.domain.Change;
import dev.counters.domain.IdType;
import dev.counters.domain.Outcome;
import dev.counters.domain.Page;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * The pairs of one relation, and their counts. A write throws {@link RefusedException} if a rule says no, and any
 * method throws {@link IllegalArgumentException} for an id that is null or cannot be stored.
 *
 * @param <A> the type of an actor's id
 * @param <T> the type of a target's id
 */
public final class RelationCounter<A, T> {

    private final Relation<A, T> relation;
    private final Router router;

    RelationCounter(Relation<A, T> relation, Router router) {
        this.relation = relation;
        this.router = router;
    }

    /** Makes the pair present. It is safe to repeat: of many identical calls, one reports a change. */
    public Outcome add(A actor, T target) {
        return router.apply(Change.add(relation, actor, target));
    }

    /** Makes the pair absent. It is safe to repeat: of many identical calls, one reports a change. */
    public Outcome remove(A actor, T target) {
        return router.apply(Change.remove(relation, actor, target));
    }

    /** Adds the pair if it is absent, and removes it if it is present. */
    public Outcome toggle(A actor, T target) {
        return router.apply(Change.toggle(relation, actor, target));
    }

    /** How many actors the target has; 0 if it is unknown. */
    public long count(T target) {
        return countOf(relation.targetSide(), target);
    }

    /** The count of each target, in the order given; 0 for one that is unknown. */
    public Map<T, Long> counts(Collection<? extends T> targets) {
        Side<T, A> side = relation.targetSide();
        Set<T> distinct = Arguments.ids(side, targets);
        Map<T, Long> found = router.read((port, deadline) -> port.values(side, distinct, deadline));
        Map<T, Long> counts = new LinkedHashMap<>(2 * distinct.size());
        distinct.forEach(target -> counts.put(target, found.getOrDefault(target, 0L)));
        return Collections.unmodifiableMap(counts);
    }

    /** How many targets the actor has; 0 if it is unknown. */
    public long countByActor(A actor) {
        return countOf(relation.actorSide(), actor);
    }

    /** Whether the pair is present. */
    public boolean has(A actor, T target) {
        return !among(actor, Collections.singleton(target)).isEmpty();
    }

    /** Those of the targets that the actor is paired with. */
    public Set<T> among(A actor, Collection<? extends T> targets) {
        IdType.require(relation.actorSide(), actor);
        Set<T> distinct = Arguments.ids(relation.targetSide(), targets);
        return Collections.unmodifiableSet(
                router.read((port, deadline) -> port.among(relation, actor, distinct, deadline)));
    }

    /** One page of the target's actors, newest first where the store can tell. */
    public Slice<A> actors(T target, Page page) {
        return pageOf(relation.targetSide(), target, page);
    }

    /** One page of the actor's targets, newest first where the store can tell. */
    public Slice<T> targets(A actor, Page page) {
        return pageOf(relation.actorSide(), actor, page);
    }

    /**
     * Removes every pair of the actor, and keeps the targets' counts right. By itself it commits in chunks, can be
     * repeated after a failure, and may be outlived by a concurrent add. In the caller's transaction it locks the actor
     * first and leaves nothing.
     *
     * @return how many pairs it removed
     */
    public long removeActor(A actor) {
        return Removal.run(router, relation.actorSide(), actor, target -> Change.remove(relation, actor, target));
    }

    /** Removes every pair of the target, as {@link #removeActor} does those of an actor. */
    public long removeTarget(T target) {
        return Removal.run(router, relation.targetSide(), target, actor -> Change.remove(relation, actor, target));
    }

    /** Compares every stored count, on both sides, with its pairs. It changes and locks nothing. */
    public RepairReport audit() {
        return audit(RepairOptions.defaults());
    }

    /** An {@link #audit()} that can report progress, stop and resume. */
    public RepairReport audit(RepairOptions options) {
        return new Repair(router, relation, options, false).run();
    }

    /**
     * Corrects every stored count that differs from its pairs, in short transactions, while writers keep going.
     *
     * @throws IllegalStateException in a caller's transaction
     */
    public RepairReport repair() {
        return repair(RepairOptions.defaults());
    }

    /** A {@link #repair()} that can report progress, stop and resume. */
    public RepairReport repair(RepairOptions options) {
        if (router.isJoined()) {
            throw new IllegalStateException("repair commits chunk by chunk, so it cannot join the caller's "
                    + "transaction: call it outside any transaction");
        }
        return new Repair(router, relation, options, true).run();
    }

    private <K> long countOf(Side<K, ?> side, K id) {
        Set<K> ids = Set.of(IdType.require(side, id));
        return router.read((port, deadline) -> port.values(side, ids, deadline)).getOrDefault(id, 0L);
    }

    private <K, O> Slice<O> pageOf(Side<K, O> side, K id, Page page) {
        IdType.require(side, id);
        Arguments.required(page, "The page");
        return router.read((port, deadline) -> port.page(side, id, page, deadline));
    }
}
